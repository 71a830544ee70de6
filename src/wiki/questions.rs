//! The questions in a page's text. Copied text does not show where an answer ends, so every format is read by these signs.

/// What a reader writes where no answer can go on, as at a heading.
pub const NEW_SECTION: &str = "\n\u{c}\n";

const QUESTION: [&str; 9] = ["Question", "Vraag", "Frage", "Pregunta", "Domanda", "Pytanie", "Otázka", "Q", "V"];
const ANSWER: [&str; 9] =
    ["Answer", "Antwoord", "Antwort", "Réponse", "Respuesta", "Risposta", "Odpowiedź", "Odpověď", "A"];
/// How far an answer of several paragraphs may run to its date.
const MAX_TO_DATE: usize = 1000;

/// Whether a word before a colon is one of the two labels.
pub fn is_label(word: &str) -> bool {
    QUESTION.contains(&word) || ANSWER.contains(&word)
}

/// Where each of these labels starts. One letter is a label only at the start of a line.
fn places(text: &str, labels: &[&str]) -> Vec<usize> {
    let start = |(colon, _): (usize, &str)| {
        let word = text[..colon].trim_end_matches([' ', '\u{A0}', '*']);
        labels.iter().find_map(|label| {
            let before = word.strip_suffix(label)?;
            let previous = if label.len() == 1 { before.trim_end_matches([' ', '-', '*']) } else { before };
            let is_apart = |letter: char| if label.len() == 1 { letter == '\n' } else { !letter.is_alphanumeric() };
            previous.chars().next_back().is_none_or(is_apart).then_some(before.len())
        })
    };
    text.match_indices(':').filter_map(start).collect()
}

/// Each question with its answer.
pub fn find(text: &str) -> Vec<&str> {
    let starts = places(text, &QUESTION);
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let whole = |(&start, end): (&usize, usize)| {
        let section = &text[start..end];
        let answer = *places(section, &ANSWER).first()?;
        let rest = section[answer..].split('\u{c}').next().unwrap_or_default();
        let starts_line = |at: usize| text[..at].trim_end_matches([' ', '-', '*']).ends_with('\n') || at == 0;
        // Where lines have been joined, the end of the date's line is no longer the end of its paragraph.
        let is_joined = !starts_line(start) || !starts_line(start + answer);
        let date = end_of_date(rest).filter(|&end| is_joined && end < MAX_TO_DATE);
        Some(&section[..answer + date.unwrap_or_else(|| length_of_answer(rest))])
    };
    starts.iter().zip(ends).filter_map(whole).collect()
}

/// WikiCarpedia ends an answer with its date. Without one, it is a paragraph, however its lines were broken.
fn length_of_answer(text: &str) -> usize {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((line.trim(), *end))
    });
    let lines: Vec<_> = lines.filter(|(line, _)| !line.is_empty()).collect();
    let mut near = lines.iter().enumerate().take_while(|&(at, _)| at == 0 || lines[at - 1].1 < MAX_TO_DATE);
    let dated = near.find(|(_, (line, _))| end_of_date(line).is_some()).map_or(0, |(at, _)| at);
    let goes_on = |line: &str, next: &str| {
        let is_ended = line.trim_end_matches(['"', '\'', '”', '’']).ends_with(['.', '!', '?', ')', ']']);
        !is_ended || (next.starts_with(char::is_lowercase) && end_of_date(line).is_none())
    };
    let more =
        lines.get(dated..).unwrap_or_default().windows(2).take_while(|pair| goes_on(pair[0].0, pair[1].0)).count();
    lines.get(dated + more).map_or(0, |&(_, end)| end)
}

/// As in `(8/2021)`.
fn end_of_date(text: &str) -> Option<usize> {
    let is_date =
        |it: &[u8]| it[0].is_ascii_digit() && it[1] == b'/' && it[2..6].iter().all(u8::is_ascii_digit) && it[6] == b')';
    text.as_bytes().windows(7).position(is_date).map(|start| start + 7)
}
