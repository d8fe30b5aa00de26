//! The custom properties of objects, tiles and layers.

use super::words::alike;
use crate::Error;
use crate::formats::{bad, quote};
use std::collections::BTreeMap;
use std::rc::Rc;

pub(super) struct Property {
    pub name: String,
    /// Empty if it is not set. For a list or a class, it is words for a message.
    pub value: String,
    pub form: Form,
}

pub(super) enum Form {
    Plain,
    /// The value is the id of an object.
    Reference,
    List(Vec<Property>),
    /// Only the members that differ from the class's defaults.
    Class {
        class: String,
        members: Vec<Property>,
    },
}

/// The members of each custom class, with their defaults.
pub(super) type Classes = BTreeMap<String, Rc<[Property]>>;

impl Property {
    /// A list of one stands for its item, and an empty one for nothing.
    pub fn list(name: String, mut items: Vec<Self>) -> Self {
        items.retain(|item| !item.value.is_empty());
        match items.len() {
            0 => Self { name, value: String::new(), form: Form::Plain },
            1 => Self { name, ..items.remove(0) },
            count => Self { name, value: format!("a list of {count}"), form: Form::List(items) },
        }
    }

    pub fn class(name: String, class: String, members: Vec<Self>) -> Self {
        let value = format!("of the class {class}").trim_end().into();
        Self { name, value, form: Form::Class { class, members } }
    }

    /// The error for a value that is not what it must be.
    pub fn must_be(&self, right: &str) -> Error {
        let (name, value) = (quote(&self.name), quote(&self.value));
        bad(format!("the property {name} must be {right}, but it is {value}"))
    }

    pub fn is_true(&self) -> bool {
        self.value == "true"
    }

    pub fn refers(&self) -> bool {
        matches!(self.form, Form::Reference)
    }
}

pub(super) fn find<'a>(properties: &'a [Property], name: &str) -> Option<&'a Property> {
    properties.iter().find(|property| alike(&property.name, name))
}

/// A JSON value as the text of a property.
pub(super) fn plain(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
