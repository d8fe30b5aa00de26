//! What a name says about the layer or the value that has it.

/// How words begin that mean collision, with the usual other spellings.
const COLLISION_STEMS: [&str; 4] = ["collis", "collid", "colis", "kollis"];
const COLLISION: [&str; 6] =
    ["blocked", "impassable", "unpassable", "unwalkable", "nonwalkable", "nowalk"];
const WALLS: [&str; 7] = ["wall", "solid", "obstacle", "block", "blocking", "blocker", "barrier"];
const VOID: [&str; 8] = ["pit", "hole", "chasm", "abyss", "void", "lava", "oob", "bound"];
const FLOOR: [&str; 3] = ["floor", "walkable", "passable"];
const PASSAGE: [&str; 10] =
    ["door", "doorway", "ladder", "stair", "bridge", "road", "path", "spawn", "start", "exit"];
const DENIAL: [&str; 3] = ["no", "non", "not"];
const SENSOR: [&str; 3] = ["sensor", "trigger", "hurtbox"];
/// What is drawn behind or above the characters, or stops something else.
const ASIDE: [&str; 12] = [
    "background",
    "bg",
    "above",
    "overhead",
    "fake",
    "unused",
    "camera",
    "bullet",
    "projectile",
    "light",
    "shadow",
    "sight",
];
const FILLER: [&str; 11] =
    ["", "layer", "level", "tile", "map", "object", "int", "grid", "main", "is", "shape"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sense {
    /// `Collisions`: all that stops characters.
    Collisions,
    /// `Tree collision`: some of that.
    SomeCollisions,
    /// `Walls`, `Stone walls`. On a tile layer they may be only pictures.
    Walls,
    Fences,
    /// `Wall tops`: walls, if nothing else can be.
    OfWalls,
    /// `pit`, `out_of_bounds`.
    Void,
    /// `water`: no floor beside walls, but alone it may be either.
    Water,
    /// `floor`, `Walkable`: all that can be walked on.
    Floor,
    /// `wet_floor`.
    SomeFloor,
    /// `ladder`: no wall, wherever it is drawn.
    Passage,
    /// `No collision`, `Camera walls`.
    Aside,
    /// `Tile Layer 2`.
    Blank,
    Unknown,
}

impl Sense {
    pub fn of(name: &str) -> Self {
        let words = words(name);
        let has = |some: &[&str]| words.iter().any(|word| some.contains(&word.as_str()));
        let Some(last) = words.last().map(String::as_str) else { return Self::Blank };
        let is_alone = words.len() == 1;
        match () {
            _ if has(&DENIAL) && (FLOOR.contains(&last) || last == "walk") => Self::Collisions,
            _ if has(&DENIAL) || has(&SENSOR) || has(&ASIDE) => Self::Aside,
            _ if is_alone && is_collision(last) => Self::Collisions,
            _ if words.iter().any(|word| is_collision(word)) => Self::SomeCollisions,
            _ if has(&WALLS) && has(&FLOOR) => Self::Unknown,
            _ if WALLS.contains(&last) => Self::Walls,
            _ if last == "fence" => Self::Fences,
            _ if has(&WALLS) => Self::OfWalls,
            _ if VOID.contains(&last) => Self::Void,
            _ if has(&FLOOR) && is_alone => Self::Floor,
            _ if has(&FLOOR) => Self::SomeFloor,
            _ if PASSAGE.contains(&last) => Self::Passage,
            _ if last == "water" && !has(&["shallow"]) => Self::Water,
            _ => Self::Unknown,
        }
    }

    /// Whether a layer of this name is the walls, whatever other layers there are.
    pub fn names_walls(self) -> bool {
        matches!(self, Self::Collisions | Self::SomeCollisions | Self::Walls)
    }

    /// Whether a value of this name is no floor.
    pub fn stops(self) -> bool {
        self.names_walls() || matches!(self, Self::Fences | Self::OfWalls | Self::Void)
    }

    pub fn carries(self) -> bool {
        matches!(self, Self::Floor | Self::SomeFloor | Self::Passage)
    }
}

/// Whether a class or a true property makes all of its tile a wall, as `collides` does and
/// `collides_left` does not.
pub(super) fn marks_wall(name: &str) -> bool {
    let is_whole = |last: &String| is_collision(last) || WALLS.contains(&last.as_str());
    Sense::of(name).names_walls() && words(name).last().is_some_and(is_whole)
}

pub(super) fn is_sensor(name: &str) -> bool {
    words(name).iter().any(|word| SENSOR.contains(&word.as_str()))
}

/// Whether a name says that its tiles can be walked on, and not only what they look like.
pub(super) fn is_walkable(name: &str) -> bool {
    Sense::of(name) == Sense::Floor && words(name) != ["floor"]
}

/// Whether two names differ at most in letter case and word breaks, like `openCost` and
/// `Open_cost`. Editors impose such styles.
pub(super) fn alike(one: &str, other: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|it| !matches!(it, '_' | '-') && !it.is_whitespace())
            .flat_map(char::to_lowercase)
    }
    letters(one).eq(letters(other))
}

fn is_collision(word: &str) -> bool {
    COLLISION.contains(&word) || COLLISION_STEMS.iter().any(|stem| word.starts_with(stem))
}

/// The words that tell something, in lower case and in the singular.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut last = ' ';
    for letter in name.chars() {
        if letter.is_uppercase() && last.is_lowercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
        last = letter;
    }
    let words = spaced.split(|it: char| !it.is_alphabetic()).filter(|it| !FILLER.contains(it));
    let words = words.map(|it| it.strip_suffix('s').filter(|it| !it.ends_with('s')).unwrap_or(it));
    words.filter(|it| !FILLER.contains(it)).map(str::to_owned).collect()
}
