//! What the letters of a text map stand for.

use crate::base::cost::Price;
use crate::base::error::ensure;
use crate::{Edit, Kind, Result, Terrain, Tile};
use std::collections::BTreeMap;

const WALLS: [char; 5] = ['#', '@', 'O', 'T', 'W'];
const FLOORS: [char; 3] = ['.', 'G', 'S'];

/// Letters for a text map, beyond the standard ones.
///
/// Without a legend, `#`, `@`, `O`, `T` and `W` are walls, and `.`, `G` and `S` are floor. A
/// letter that is given a price or a kind is floor, even if it is a standard wall.
///
/// ```
/// use beliefpath::{Kind, Terrain, formats::Legend};
///
/// let water = Kind::new(1)?;
/// let mut legend = Legend::new();
/// legend.price('~', 5.0)?.kind('~', water)?;
/// let terrain = Terrain::from_rows_with(".~#", &legend)?;
/// assert_eq!(terrain.price((1, 0)), Some(5.0));
/// assert_eq!(terrain.kind((1, 0)), water);
/// # Ok::<(), beliefpath::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Legend {
    letters: BTreeMap<char, Meaning>,
}

/// What one tile is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Meaning {
    pub wall: bool,
    pub price: Option<f32>,
    pub kind: Option<Kind>,
    /// Without it, walls block sight and floor does not.
    pub opaque: Option<bool>,
}

impl Meaning {
    pub const FLOOR: Self = Self { wall: false, price: None, kind: None, opaque: None };
    pub const WALL: Self = Self { wall: true, ..Self::FLOOR };

    /// This, with what `later` says on top. It stays wall or floor unless `footing`.
    #[cfg(feature = "levels")]
    pub fn and(self, later: Self, footing: bool) -> Self {
        Self {
            wall: if footing { later.wall } else { self.wall },
            price: later.price.or(self.price),
            kind: later.kind.or(self.kind),
            opaque: later.opaque.or(self.opaque),
        }
    }

    /// Changes the things that it speaks of, and leaves the tile's others.
    pub fn paint(self, terrain: &mut Terrain, tile: Tile) -> Result<()> {
        if self.wall {
            terrain.edit(Edit::Wall(tile))?;
        }
        if let Some(price) = self.price {
            terrain.edit(Edit::Price(tile, price))?;
        }
        if let Some(kind) = self.kind {
            terrain.edit(Edit::Kind(tile, kind))?;
        }
        match self.opaque {
            Some(true) => terrain.edit(Edit::Opaque(tile)),
            Some(false) => terrain.edit(Edit::Transparent(tile)),
            None => Ok(()),
        }
    }
}

impl Legend {
    /// The standard letters alone.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes `letter` floor at this price.
    pub fn price(&mut self, letter: char, price: f32) -> Result<&mut Self> {
        Price::new(&format!("the price of {letter:?}"), price)?;
        self.change(letter, |old| Meaning { wall: false, price: Some(price), ..old })
    }

    /// Makes `letter` floor of this kind.
    pub fn kind(&mut self, letter: char, kind: Kind) -> Result<&mut Self> {
        self.change(letter, |old| Meaning { wall: false, kind: Some(kind), ..old })
    }

    /// Makes `letter` a wall.
    pub fn wall(&mut self, letter: char) -> Result<&mut Self> {
        self.change(letter, |old| Meaning { wall: true, ..old })
    }

    /// Makes `letter` block sight, like tall grass. A new letter is floor.
    pub fn opaque(&mut self, letter: char) -> Result<&mut Self> {
        self.change(letter, |old| Meaning { opaque: Some(true), ..old })
    }

    /// Lets sight through `letter`, like a chasm or a grate. A new letter is floor.
    pub fn transparent(&mut self, letter: char) -> Result<&mut Self> {
        self.change(letter, |old| Meaning { opaque: Some(false), ..old })
    }

    /// Adds what `meaning` says to a letter. It stays wall or floor unless `footing`.
    #[cfg(feature = "levels")]
    pub(super) fn add(&mut self, letter: char, meaning: Meaning, footing: bool) -> Result<()> {
        self.change(letter, |old| old.and(meaning, footing)).map(drop)
    }

    fn change(&mut self, letter: char, new: impl Fn(Meaning) -> Meaning) -> Result<&mut Self> {
        ensure!(
            !letter.is_whitespace() && !letter.is_control(),
            Invalid,
            "{letter:?} cannot stand for a tile, because editors add and drop white space"
        );
        self.letters.insert(letter, new(self.meaning(letter).unwrap_or_default()));
        Ok(self)
    }

    pub(super) fn meaning(&self, letter: char) -> Option<Meaning> {
        match self.letters.get(&letter) {
            Some(&meaning) => Some(meaning),
            None if FLOORS.contains(&letter) => Some(Meaning::FLOOR),
            None => WALLS.contains(&letter).then_some(Meaning::WALL),
        }
    }

    /// The known letters, for a message about an unknown one.
    pub(super) fn describe(&self) -> String {
        let standard = WALLS.iter().chain(&FLOORS).filter(|it| !self.letters.contains_key(it));
        let all = standard.chain(self.letters.keys());
        let list = |wall: bool| {
            let sort =
                all.clone().filter(|&&it| self.meaning(it).is_some_and(|it| it.wall == wall));
            sort.map(char::to_string).collect::<Vec<_>>().join(" ")
        };
        format!("walls are {} and floor is {}", list(true), list(false))
    }
}
