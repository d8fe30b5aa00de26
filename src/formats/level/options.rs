//! What the user says about a level file.

use crate::base::cost::Price;
use crate::formats::legend::Meaning;
use crate::{Error, ErrorKind, Kind, Result};

/// Which parts of a file are walls, floor, doors and so on.
///
/// Each field has a flag of the `beliefpath` command, and messages name it by that flag. A part
/// of the file is named in one of these ways:
///
/// | file | name | tiles |
/// |---|---|---|
/// | Tiled, LDtk | `LAYER`, `GROUP`, `GROUP/LAYER` | all that is drawn there |
/// | | `LAYER:VALUE` | those with this number, class, tag or true property |
/// | | `VALUE` | the same, on any layer |
/// | Tiled | `shapes`, `LAYER:shapes` | what the collision shapes inside the tiles cover |
/// | PNG | `#rrggbb` | those of this colour |
/// | text | a letter | those with this letter |
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct LevelOptions {
    /// `--walls`: the parts that are walls.
    pub walls: Vec<String>,
    /// `--floor`: the parts that are floor. With any, all that is not drawn on them is wall.
    pub floor: Vec<String>,
    /// `--price`: parts that are floor at a price. Infinity makes a wall.
    pub prices: Vec<(String, f32)>,
    /// Parts that are floor of a kind.
    pub kinds: Vec<(String, Kind)>,
    /// `--transparent`: walls that let sight through, like a chasm.
    pub transparent: Vec<String>,
    /// `--opaque`: floor that blocks sight, like tall grass.
    pub opaque: Vec<String>,
    /// `--price-property`: the property that holds a Tiled tile's price; `price` by default.
    pub price_property: Option<String>,
    /// `--level`: the level to read from an LDtk project, as `LEVEL` or `WORLD/LEVEL`.
    pub level: Option<String>,
    /// `--doors`: the types of the objects or entities that are doors, or their layers.
    pub doors: Vec<String>,
    /// `--keys`: the types of the objects or entities that may be keys, or their layers.
    pub keys: Vec<String>,
    /// `--key-property`: the property that names a door's key; by default `key` or `lockedWith`.
    pub key_property: Option<String>,
    /// `--regions`: the layer on which each value or object marks a region.
    pub regions: Option<String>,
    /// `--project`: the Tiled project that holds the defaults of custom classes, by its path from
    /// the map's folder, or "" for none. [`Level::open`](super::Level::open) finds it by itself.
    pub project: Option<String>,
}

/// An option that names parts of a file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Floor,
    Walls,
    Price,
    Kind,
    Transparent,
    Opaque,
}

impl Role {
    /// Whether it says that a character can stand there or not, rather than only what is seen.
    pub fn sets_footing(self) -> bool {
        !matches!(self, Self::Transparent | Self::Opaque)
    }
}

impl std::fmt::Display for Role {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Floor => "--floor",
            Self::Walls => "--walls",
            Self::Price => "--price",
            Self::Kind => "the kind of",
            Self::Transparent => "--transparent",
            Self::Opaque => "--opaque",
        })
    }
}

impl LevelOptions {
    /// Every part that the options name, and what they make of it.
    pub(super) fn meanings(&self) -> Vec<(Role, &str, Meaning)> {
        let floor = Meaning::FLOOR;
        let prices = self.prices.iter().map(|(what, price)| match *price {
            f32::INFINITY => (Role::Walls, what.as_str(), Meaning::WALL),
            price => (Role::Price, what.as_str(), Meaning { price: Some(price), ..floor }),
        });
        let kinds = self.kinds.iter().map(|(what, kind)| {
            (Role::Kind, what.as_str(), Meaning { kind: Some(*kind), ..floor })
        });
        let lists = [
            (Role::Floor, &self.floor, floor),
            (Role::Walls, &self.walls, Meaning::WALL),
            (Role::Transparent, &self.transparent, Meaning { opaque: Some(false), ..floor }),
            (Role::Opaque, &self.opaque, Meaning { opaque: Some(true), ..floor }),
        ];
        let lists = lists.into_iter().flat_map(|(role, list, meaning)| {
            list.iter().map(move |what| (role, what.as_str(), meaning))
        });
        prices.chain(kinds).chain(lists).collect()
    }

    pub(super) fn names_letter(&self, letter: char) -> bool {
        self.meanings().iter().any(|(_, what, _)| what.parse() == Ok(letter))
    }

    /// Refuses what is wrong whatever the file holds.
    pub(super) fn check(&self) -> Result<()> {
        for (what, price) in self.prices.iter().filter(|(_, price)| *price != f32::INFINITY) {
            Price::new(&format!("the price of {what:?}"), *price)?;
        }
        match self.walls.iter().find(|what| self.floor.contains(what)) {
            Some(what) => Err(misfit(format!("{what:?} is given as both --walls and --floor"))),
            None => Ok(()),
        }
    }

    /// Refuses the options that need layers or objects, for a `file` that has neither.
    pub(super) fn refuse_for_plain(&self, file: &str) -> Result<()> {
        let given = [
            ("--level", self.level.is_some()),
            ("--doors", !self.doors.is_empty()),
            ("--keys", !self.keys.is_empty()),
            ("--regions", self.regions.is_some()),
            ("--project", self.project.is_some()),
            ("--price-property", self.price_property.is_some()),
            ("--key-property", self.key_property.is_some()),
        ];
        match given.iter().find(|(_, given)| *given) {
            Some((flag, _)) => {
                Err(misfit(format!("{flag} is for level files, and this is {file}")))
            }
            None => Ok(()),
        }
    }
}

/// An error for options that do not fit the file.
pub(super) fn misfit(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Invalid, message)
}
