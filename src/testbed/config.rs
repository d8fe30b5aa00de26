//! The parameters of a run, under the paper's names, and the original testbed's files of them.

use super::Config;
use crate::base::error::{Error, ErrorKind, Result, ensure};
use crate::formats::{Line, decode, lines, quote};

/// The most requests in one run. Each keeps a row of results.
const MOST_ITERATIONS: u32 = 1_000_000;
/// The widest window, the farthest radius and the most plans.
const MOST: u32 = 10_000;

/// The keys of a file: the original's nine, and one for the number that it had in its code.
const KEYS: [&str; 10] = [
    "number_of_runs",
    "initial_randomness",
    "scramble_amount",
    "scramble_rate",
    "update_radius",
    "valid_revision_limit",
    "minimal_windows",
    "cache",
    "seed",
    "max_repaths",
];

impl Config {
    /// The paper's seven: windows of 2, 4 and 6 with each radius, and the variable window.
    pub fn paper() -> Vec<Self> {
        [(2, 2, 1), (4, 4, 1), (6, 6, 1), (6, 4, 1), (2, 2, 2), (4, 4, 2), (6, 6, 2)]
            .map(|(belief_window, min_window, update_radius)| {
                let config = Self { belief_window, min_window, update_radius, ..Self::default() };
                Self { name: config.label(), ..config }
            })
            .into()
    }

    /// The paper's name for this window and radius, such as `W4R1` or `W6-4R1`.
    pub fn label(&self) -> String {
        let Self { belief_window, min_window, update_radius, .. } = self;
        if min_window == belief_window {
            format!("W{belief_window}R{update_radius}")
        } else {
            format!("W{belief_window}-{min_window}R{update_radius}")
        }
    }

    /// Reads the original testbed's lines of `key=value`. A key that is left out has its default,
    /// except that without `minimal_windows` the window is fixed. `#` starts a comment.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self> {
        let mut config = Self { name: name.into(), ..Self::default() };
        let mut given: Vec<(&str, usize)> = Vec::new();
        for Line { number, text } in lines(&decode(bytes)?) {
            let line = text.split('#').next().unwrap_or_default().trim();
            if line.is_empty() {
                continue;
            }
            let key = config.set(line).map_err(|e| e.within(format_args!("line {number}")))?;
            if let Some((_, first)) = given.iter().find(|&&(earlier, _)| earlier == key) {
                return Err(bad(format!("line {number}: {key} was already given on line {first}")));
            }
            given.push((key, number));
        }
        ensure!(!given.is_empty(), Format, "it has no line such as number_of_runs=500");
        match given.iter().find(|&&(key, _)| key == "minimal_windows") {
            None => config.min_window = config.belief_window,
            Some((_, number)) => {
                ensure!(
                    config.min_window <= config.belief_window,
                    Format,
                    "line {number}: minimal_windows ({}) is above valid_revision_limit ({})",
                    config.min_window,
                    config.belief_window
                );
            }
        }
        Ok(config)
    }

    /// Refuses parameters that make no run.
    pub fn check(&self) -> Result<()> {
        within("iterations", self.iterations, 1, MOST_ITERATIONS)?;
        within("initial-closed", self.initial_closed, 0.0, 1.0)?;
        within("shuffle-amount", self.shuffle_amount, 0.0, 1.0)?;
        within("shuffle-rate", self.shuffle_rate, 1, MOST_ITERATIONS)?;
        within("max-repaths", self.max_repaths, 1, MOST)?;
        within("update-radius", self.update_radius, 1, MOST)?;
        within("belief-window", self.belief_window, 0, MOST)?;
        within("the least belief-window", self.min_window, 0, self.belief_window)?;
        Ok(())
    }

    /// Takes in one line of a file, and returns its key.
    fn set(&mut self, line: &str) -> Result<&'static str> {
        let (key, value) = line
            .split_once('=')
            .ok_or_else(|| bad(format!("expected key=value, but found {}", quote(line))))?;
        let (key, value) = (known(key.trim())?, value.trim());
        let value = value.strip_prefix('"').and_then(|it| it.strip_suffix('"')).unwrap_or(value);
        match key {
            "number_of_runs" => self.iterations = whole(key, value, 1, MOST_ITERATIONS)?,
            "initial_randomness" => self.initial_closed = ratio(key, value)?,
            "scramble_amount" => self.shuffle_amount = ratio(key, value)?,
            "scramble_rate" => self.shuffle_rate = whole(key, value, 1, MOST_ITERATIONS)?,
            "update_radius" => self.update_radius = whole(key, value, 1, MOST)?,
            "valid_revision_limit" => self.belief_window = whole(key, value, 0, MOST)?,
            "minimal_windows" => self.min_window = whole(key, value, 0, MOST)?,
            "cache" => self.cache = whole(key, value, 0, 1)? == 1,
            "max_repaths" => self.max_repaths = whole(key, value, 1, MOST)?,
            _ => self.seed = seed(value)?,
        }
        Ok(key)
    }
}

fn known(key: &str) -> Result<&'static str> {
    KEYS.into_iter()
        .find(|known| known.eq_ignore_ascii_case(key))
        .ok_or_else(|| bad(format!("unknown key {}; the keys are {}", quote(key), KEYS.join(", "))))
}

fn ratio(key: &str, value: &str) -> Result<f64> {
    value.parse().ok().filter(|ratio| (0.0..=1.0).contains(ratio)).ok_or_else(|| {
        bad(format!("{key} must be a ratio from 0 to 1, such as 0.2, but it is {}", quote(value)))
    })
}

fn whole(key: &str, value: &str, least: u32, most: u32) -> Result<u32> {
    integer(value).parse().ok().filter(|number| (least..=most).contains(number)).ok_or_else(|| {
        let value = quote(value);
        bad(format!("{key} must be a whole number from {least} to {most}, but it is {value}"))
    })
}

/// The original's seeds are signed.
fn seed(value: &str) -> Result<u64> {
    let digits = integer(value);
    (digits.parse().or_else(|_| digits.parse().map(i64::cast_unsigned)))
        .map_err(|_| bad(format!("seed must be a whole number, but it is {}", quote(value))))
}

/// The original reads every value as a float, so its files may say `4.0`.
fn integer(value: &str) -> &str {
    value.strip_suffix(".0").or_else(|| value.strip_suffix(".00")).unwrap_or(value)
}

fn within<T: PartialOrd + std::fmt::Display>(
    name: &str,
    value: T,
    least: T,
    most: T,
) -> Result<()> {
    ensure!(
        least <= value && value <= most,
        Invalid,
        "{name} must be from {least} to {most}, but it is {value}"
    );
    Ok(())
}

fn bad(message: String) -> Error {
    Error::new(ErrorKind::Format, message)
}
