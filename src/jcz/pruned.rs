//! JSON of no fixed shape, read without what no game can use. A whole tree would take fifty times its text's memory.

use std::fmt;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Number, Value};

/// Every key that is read from a move's payload, at any depth. Others are skipped.
const KEYS: [&str; 16] = [
    "feature",
    "featurePointer",
    "figureId",
    "location",
    "meepleId",
    "pointer",
    "position",
    "price",
    "random",
    "rotation",
    "source",
    "supplyIndex",
    "tileId",
    "to",
    "token",
    "value",
];
/// A payload, its `pointer`, the `featurePointer` in that, and its `position`.
const MOST_DEPTH: usize = 4;
/// More than any list of a move has, so that one which is too long stays too long.
const MOST_ITEMS: usize = 4;
/// Far more sets, elements or rules than there are.
const MOST_SETTINGS: usize = 1_000;

#[derive(Default)]
pub enum Pruned {
    #[default]
    Null,
    Bool(bool),
    Number(Number),
    Text(Box<str>),
    List(Box<[Pruned]>),
    Object(Box<[(&'static str, Pruned)]>),
}

impl Pruned {
    /// What an object has under a key, or else null.
    pub fn get(&self, key: &str) -> &Pruned {
        debug_assert!(KEYS.contains(&key), "`{key}` is never kept");
        let Pruned::Object(entries) = self else { return &Pruned::Null };
        entries.iter().find(|(own, _)| *own == key).map_or(&Pruned::Null, |(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Pruned::Text(text) = self { Some(text) } else { None }
    }

    pub fn number(&self) -> Option<&Number> {
        if let Pruned::Number(number) = self { Some(number) } else { None }
    }

    pub fn to_value(&self) -> Value {
        match self {
            Pruned::Null => Value::Null,
            Pruned::Bool(truth) => Value::Bool(*truth),
            Pruned::Number(number) => Value::Number(number.clone()),
            Pruned::Text(text) => Value::from(&**text),
            Pruned::List(items) => items.iter().map(Pruned::to_value).collect(),
            Pruned::Object(entries) => entries.iter().map(|(key, value)| (*key, value.to_value())).collect(),
        }
    }
}

impl<'de> Deserialize<'de> for Pruned {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Pruned, D::Error> {
        Pruner { depth: MOST_DEPTH }.deserialize(json)
    }
}

/// Reads a value. Its lists and objects below this depth come out empty.
#[derive(Clone, Copy)]
struct Pruner {
    depth: usize,
}

impl Pruner {
    fn inner(self) -> Option<Pruner> {
        self.depth.checked_sub(1).map(|depth| Pruner { depth })
    }
}

/// Spare room in each of millions of short lists would be most of the memory.
fn push_exactly<T>(items: &mut Vec<T>, item: T) {
    items.reserve_exact(1);
    items.push(item);
}

impl<'de> DeserializeSeed<'de> for Pruner {
    type Value = Pruned;

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<Pruned, D::Error> {
        json.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Pruner {
    type Value = Pruned;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Pruned, E> {
        Ok(Pruned::Null)
    }

    fn visit_bool<E>(self, truth: bool) -> Result<Pruned, E> {
        Ok(Pruned::Bool(truth))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Pruned, E> {
        Ok(Pruned::Number(number.into()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Pruned, E> {
        Ok(Pruned::Number(number.into()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Pruned, E> {
        Ok(Number::from_f64(number).map_or(Pruned::Null, Pruned::Number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Pruned, E> {
        Ok(Pruned::Text(text.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Pruned, A::Error> {
        let mut items = Vec::new();
        while let Some(inner) = self.inner().filter(|_| items.len() < MOST_ITEMS) {
            let Some(item) = list.next_element_seed(inner)? else { return Ok(Pruned::List(items.into())) };
            push_exactly(&mut items, item);
        }
        IgnoredAny.visit_seq(list)?;
        Ok(Pruned::List(items.into()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Pruned, A::Error> {
        let mut entries = Vec::new();
        while let Some(key) = object.next_key::<String>()? {
            if let Some((key, inner)) = KEYS.into_iter().find(|&known| known == key).zip(self.inner()) {
                entries.retain(|&(earlier, _)| earlier != key);
                push_exactly(&mut entries, (key, object.next_value_seed(inner)?));
            } else {
                object.next_value::<IgnoredAny>()?;
            }
        }
        Ok(Pruned::Object(entries.into()))
    }
}

/// Reads the sets, the elements or the rules of a save.
pub struct Settings {
    /// Whether a setting says more than leaving it out would.
    pub matters: fn(&Value) -> bool,
}

impl<'de> Visitor<'de> for Settings {
    type Value = Map<String, Value>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut settings = Map::new();
        while let Some(name) = object.next_key::<String>()? {
            let value = object.next_value_seed(Pruner { depth: 1 })?.to_value();
            if (self.matters)(&value) || settings.contains_key(&name) {
                settings.insert(name, value);
            }
            if settings.len() > MOST_SETTINGS {
                return Err(de::Error::custom("no game has more than 1,000 sets, elements or rules"));
            }
        }
        Ok(settings)
    }
}
