//! Dictionaries of options. A key that nobody reads is an error, so a typing slip is never silent.

use beliefpath::Result;
use godot::meta::{GodotImmutable, conv::ByValue, shape::GodotShape};
use godot::prelude::*;

use crate::convert::{Handle, Value, invalid, optional, read};

/// An `options` argument.
#[derive(Clone, Debug)]
pub struct Options(AnyDictionary);

impl Options {
    /// The default of the argument.
    pub fn none() -> Self {
        Self(VarDictionary::new().upcast_any_dictionary())
    }

    /// The text under an int key.
    pub fn text_at(&self, key: i64) -> Option<String> {
        self.0.get(key).map(|text| text.to_string())
    }

    /// Lets `reader` take the options that it knows, and refuses any other.
    pub fn read<T>(&self, reader: impl FnOnce(&mut Reader) -> Result<T>) -> Result<T> {
        let mut options = Reader { given: Vec::new(), known: Vec::new() };
        if !self.0.is_empty() {
            options.given.extend(self.0.iter_shared().map(|(key, value)| (key.to_string(), value)));
        }
        let result = reader(&mut options)?;
        match options.given.first() {
            None => Ok(result),
            Some((key, _)) => Err(invalid(format!(
                "there is no option \"{key}\"; use one of: {}",
                options.known.join(", ")
            ))),
        }
    }
}

/// The options that have not been read yet.
pub struct Reader {
    given: Vec<(String, Variant)>,
    known: Vec<&'static str>,
}

impl Reader {
    /// The option `key`, if it was given.
    pub fn get<T: Value>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.take(key).map(|value| read(key, &value)).transpose()
    }

    /// Overwrites `field` if the option `key` was given.
    pub fn set<T: Value>(&mut self, key: &'static str, field: &mut T) -> Result<()> {
        if let Some(value) = self.get(key)? {
            *field = value;
        }
        Ok(())
    }

    /// Overwrites `field` if the option `key` was given. 0 stands for no handle.
    pub fn handle<H: Handle>(&mut self, key: &'static str, field: &mut Option<H>) -> Result<()> {
        if let Some(number) = self.get(key)? {
            *field = optional(number);
        }
        Ok(())
    }

    /// Overwrites `field` if the option `key` was given: with the first choice for true.
    pub fn flag<T>(&mut self, key: &'static str, field: &mut T, [yes, no]: [T; 2]) -> Result<()> {
        if let Some(flag) = self.get(key)? {
            *field = if flag { yes } else { no };
        }
        Ok(())
    }

    /// Overwrites `field` if the option `key` was given, with all 64 bits of its int.
    pub fn bits(&mut self, key: &'static str, field: &mut u64) -> Result<()> {
        *field = self.get::<i64>(key)?.map_or(*field, |bits| bits as u64);
        Ok(())
    }

    fn take(&mut self, key: &'static str) -> Option<Variant> {
        if self.given.is_empty() {
            return None;
        }
        self.known.push(key);
        let index = self.given.iter().position(|(given, _)| given == key)?;
        Some(self.given.remove(index).1)
    }
}

impl Value for Options {
    fn read(value: &Variant) -> Result<Self> {
        value.try_to().map_err(|_| invalid("expected a Dictionary"))
    }
}

impl GodotConvert for Options {
    type Via = AnyDictionary;

    fn godot_shape() -> GodotShape {
        AnyDictionary::godot_shape()
    }
}

impl FromGodot for Options {
    fn try_from_godot(via: AnyDictionary) -> std::result::Result<Self, ConvertError> {
        Ok(Self(via))
    }
}

impl ToGodot for Options {
    type Pass = ByValue;

    fn to_godot(&self) -> AnyDictionary {
        self.0.clone()
    }
}

// SAFETY: the only default is an empty dictionary, and it is made read-only before Godot sees it.
#[allow(unsafe_code)]
unsafe impl GodotImmutable for Options {
    fn into_runtime_immutable(self) -> Self {
        Self(self.0.into_read_only())
    }
}
