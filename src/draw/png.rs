//! A picture as PNG, for forums that take no SVG.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Tree};

/// Twice the SVG's size is sharp on a dense screen.
const BEST_SCALE: f32 = 2.0;
/// Beneath this the letters on figures cannot be read.
const LEAST_SCALE: f32 = 0.6;
const MAX_PIXELS: f32 = 24e6;

/// Why there is no PNG.
#[derive(Debug)]
pub enum PngError {
    TooLarge,
    Renderer(String),
}

/// Renders one of our own SVG documents. The font is built in, so the result is the same on every machine.
pub fn render(svg: &str) -> Result<Vec<u8>, PngError> {
    let mut options = Options::default();
    options.fontdb_mut().load_font_data(dejavu::sans::regular().to_vec());
    options.fontdb_mut().load_font_data(dejavu::sans::bold().to_vec());
    let tree = Tree::from_str(svg, &options).map_err(|error| PngError::Renderer(error.to_string()))?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = (MAX_PIXELS / (width * height)).sqrt().min(BEST_SCALE);
    if scale < LEAST_SCALE {
        return Err(PngError::TooLarge);
    }
    let mut pixmap = Pixmap::new((width * scale) as u32, (height * scale) as u32).ok_or(PngError::TooLarge)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.encode_png().map_err(|error| PngError::Renderer(error.to_string()))
}
