//! Matches doors with keys, by name.

use super::LevelOptions;
use super::drawing::{Drawing, Object};
use super::property::{Classes, Form, Property, find};
use super::words::alike;
use crate::Result;
use crate::formats::bad;
use crate::formats::text::quote;
use std::collections::{BTreeMap, BTreeSet};

const KEY_PROPERTIES: [&str; 2] = ["key", "lockedWith"];
/// The members of a class that name a key, if it has several that could.
const KEY_MEMBERS: [&str; 6] = ["key", "lockedWith", "name", "keyName", "id", "keyId"];
/// How deep a key may lie in classes. A damaged project may have one that holds itself.
const DEPTH: u32 = 4;

pub(super) struct Locks<'a> {
    properties: Vec<&'a str>,
    by_id: BTreeMap<&'a str, &'a Object>,
    classes: Option<&'a Classes>,
}

impl<'a> Locks<'a> {
    pub fn new(drawing: &'a Drawing, options: &'a LevelOptions) -> Self {
        Self {
            properties: options
                .key_property
                .as_deref()
                .map_or(KEY_PROPERTIES.into(), |it| vec![it]),
            by_id: drawing.objects().map(|object| (&*object.id, object)).collect(),
            classes: drawing.classes.as_deref().ok(),
        }
    }

    /// The name of the key that a door asks for, in a property of its own or of a class that it holds.
    pub fn key_of(&self, door: &'a Object) -> Result<Option<String>> {
        let own = self.properties.iter().find_map(|name| door.stated(name));
        let held = door.properties.iter().flat_map(|list| list.iter());
        let held = held.filter(|it| matches!(it.form, Form::Class { .. }));
        let held = held.filter_map(|it| door.property(&it.name));
        let is_key = |it: &Member| self.properties.iter().any(|name| alike(name, &it.0.name));
        let key = own
            .map(|it| (it, None))
            .or_else(|| held.flat_map(|it| self.members((it, None))).find(is_key));
        let name = key.map(|key| self.name(key, 0)).transpose()?;
        // An enum has no other way to say that there is none.
        Ok(name.filter(|name| !alike(name, "none")))
    }

    /// The name of the key that an item is, unless it is something else, such as a potion.
    pub fn opened_by(&self, item: &'a Object, wanted: &BTreeSet<&str>) -> Option<String> {
        let own = self.properties.iter().chain(&KEY_PROPERTIES).find_map(|name| item.stated(name));
        let named = |it: &'a Property| self.name((it, None), 0).ok().filter(|_| !it.refers());
        let own = own.and_then(named).filter(|name| !alike(name, "none"));
        let values = item.properties.iter().flat_map(|list| list.iter());
        let values = values.filter_map(|it| named(item.property(&it.name)?));
        let mut names = own
            .clone()
            .into_iter()
            .chain([item.key_name(), &item.class].map(Into::into))
            .chain(values);
        names.find(|name| wanted.contains(name.as_str())).or(own)
    }

    /// The one key that a property names.
    fn name(&self, member @ (key, declared): Member<'a>, depth: u32) -> Result<String> {
        let refuse =
            |cause: &str| bad(format!("the property {} is {}{cause}", quote(&key.name), key.value));
        match &key.form {
            Form::List(items) => {
                let names = items.iter().map(|item| self.name((item, None), depth));
                let mut names = names.collect::<Result<BTreeSet<_>>>()?;
                let only = names.pop_first().filter(|_| names.is_empty());
                only.ok_or_else(|| refuse(" keys, but a door takes one"))
            }
            Form::Class { .. } => {
                let members = if depth < DEPTH { self.members(member) } else { Vec::new() };
                let called = |name: &&str| members.iter().find(|it| alike(&it.0.name, name));
                let is_flag = |it: &&Member| ["true", "false"].contains(&&*it.0.value);
                let others: Vec<_> = members.iter().filter(|it| !is_flag(it)).collect();
                match (self.properties.iter().chain(&KEY_MEMBERS).find_map(called), &others[..]) {
                    (Some(&member), _) | (None, &[&member]) => self.name(member, depth + 1),
                    (None, []) => Err(refuse(
                        ", and none of its members names a key. Its defaults are in the Tiled project, which --project names",
                    )),
                    (None, _) => Err(refuse(
                        ", and several of its members could name the key. Call the right one `key`",
                    )),
                }
            }
            // An entity of another level is known here by its id alone.
            _ if key.refers() || declared.is_some_and(Property::refers) => {
                Ok(self.by_id.get(&*key.value).map_or(&*key.value, |it| it.key_name()).into())
            }
            _ if key.value.starts_with(['[', '{']) || ["true", "false"].contains(&&*key.value) => {
                Err(key.must_be("the name of one key"))
            }
            _ => Ok(key.value.clone()),
        }
    }

    /// Those of a class's members that have a value, whether it is set or a default.
    fn members(&self, (value, declared): Member<'a>) -> Vec<Member<'a>> {
        let parts = |it: &'a Property| match &it.form {
            Form::Class { class, members } => Some((class, &members[..])),
            _ => None,
        };
        let Some((class, own)) = parts(value) else { return Vec::new() };
        let (class, preset) = declared.and_then(parts).unwrap_or((class, &[]));
        let defaults = self.classes.and_then(|it| it.get(class)).map_or(&[][..], |it| it);
        let mut seen = BTreeSet::new();
        let members = own.iter().chain(preset).chain(defaults).filter(|it| seen.insert(&it.name));
        let members = members.map(|it| (it, find(defaults, &it.name)));
        let is_unset = |(it, declared): &Member| {
            it.value.is_empty() || (it.value == "0" && declared.is_some_and(Property::refers))
        };
        members.filter(|it| !is_unset(it)).collect()
    }
}

/// A property, and its declaration if it is a member of a class: JSON gives members no types.
type Member<'a> = (&'a Property, Option<&'a Property>);

impl Object {
    fn key_name(&self) -> &str {
        if self.name.is_empty() { &self.id } else { &self.name }
    }
}
