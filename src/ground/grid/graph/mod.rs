//! What searches run on: the level that everyone knows, and for each class a graph over it.
//!
//! Nothing in this module knows which gates are open, or that an obstacle exists.

mod borders;
mod fields;
mod gates;
pub(crate) mod grid;
mod landmarks;
mod level;
mod partition;
pub(crate) mod planes;
mod ports;
mod regions;
mod sectors;
mod tables;
pub(crate) mod window;

pub(crate) use borders::{Recut, joins};
pub(crate) use fields::Solver;
pub(crate) use gates::{Door, Link};
pub(crate) use grid::Grid;
pub(crate) use landmarks::{COUNT as LANDMARKS, Row};
pub use level::Tiles;
pub(crate) use ports::Exit;
pub(crate) use regions::Regions;
pub(crate) use sectors::{AREA, SIDE, Sectors, cell_at, corner_of, local};
pub(crate) use tables::{Tables, Toward, widen};

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::cost::ONE;
use crate::base::error::Result;
use crate::base::pool::Pool;
use crate::ground::grid::terrain::{Class, Rect};
use landmarks::{Landmarks, Web};
use parking_lot::Mutex;
use std::collections::BTreeMap;
use window::Window;

/// How many sectors' tables one task makes.
pub(crate) const BATCH: usize = 16;

/// One class's graph.
#[derive(Clone, Debug)]
pub(crate) struct Graph {
    pub class: Class,
    pub grid: Grid,
    /// By sector.
    pub tables: Vec<Tables>,
    /// By sector: how often its tables were rebuilt, so that caches can tell.
    pub versions: Vec<u64>,
    pub landmarks: Landmarks,
    /// How many links cost this much for each tile that they span, where that is below 1.
    shortcuts: BTreeMap<u64, u32>,
}

impl Graph {
    pub fn new(level: &Tiles, class: Class, pool: &Pool) -> Self {
        let mut graph = Self::without_landmarks(level, class, pool);
        graph.survey(level);
        graph
    }

    /// A graph that still lacks its tables and its landmarks.
    pub fn blank(level: &Tiles, class: Class) -> Self {
        let sectors = level.sectors.count() as usize;
        let mut graph = Self {
            grid: Grid::new(level, &class),
            class,
            tables: vec![Tables::default(); sectors],
            versions: vec![0; sectors],
            landmarks: Landmarks::default(),
            shortcuts: BTreeMap::new(),
        };
        level.links.iter().for_each(|(_, link)| graph.count_link(level, link, 1));
        graph
    }

    fn without_landmarks(level: &Tiles, class: Class, pool: &Pool) -> Self {
        let mut graph = Self::blank(level, class);
        graph.rebuild(level, &(0..level.sectors.count()).collect::<Vec<_>>(), pool);
        graph
    }

    /// Whether a fresh build gives the same. Landmarks aside, since they depend on history.
    pub fn is_fresh(&self, level: &Tiles) -> bool {
        let fresh = Self::without_landmarks(level, self.class.clone(), &Pool::default());
        let at =
            |grid: &Grid, cell| (grid.flags(cell), grid.is_open(cell).then(|| grid.price(cell)));
        let mut cells = level.terrain.bounds().rect().cells();
        (&self.tables, &self.shortcuts) == (&fresh.tables, &fresh.shortcuts)
            && cells.all(|cell| at(&self.grid, cell) == at(&fresh.grid, cell))
    }

    /// Makes the tables of some sectors.
    pub fn solve(&self, level: &Tiles, sectors: impl Iterator<Item = u32>) -> Vec<Tables> {
        let mut solver = Solver::new();
        let window = |sector| Window::new(level, &self.grid, self.class.size, sector);
        sectors.map(|sector| Tables::new(level, &window(sector), &mut solver)).collect()
    }

    /// Measures the landmarks, once every table is there.
    pub fn survey(&mut self, level: &Tiles) {
        self.landmarks = Landmarks::new(self.web(level));
    }

    fn web<'a>(&'a self, level: &'a Tiles) -> Web<'a> {
        Web { level, class: &self.class, tables: &self.tables }
    }

    /// Brings the graph up to date with a change to the level's cells in `changed`.
    pub fn repair(&mut self, level: &Tiles, changed: &[Rect], pool: &Pool) {
        // A cell's flags also tell of the borders to its east and south.
        let anchors = |rect: &Rect| rect.anchors(self.class.size.max(2));
        self.grid.repair(level, &self.class, &changed.iter().map(anchors).collect::<Vec<_>>());
        let reach = |rect: &Rect| level.sectors.meeting(rect.anchors(self.class.size).grown(1));
        let mut sectors: Vec<u32> = changed.iter().flat_map(reach).collect();
        sectors.sort_unstable();
        sectors.dedup();
        self.rebuild(level, &sectors, pool);
        let web = Web { level, class: &self.class, tables: &self.tables };
        self.landmarks.repair(web, &sectors);
    }

    fn rebuild(&mut self, level: &Tiles, sectors: &[u32], pool: &Pool) {
        let solved = Mutex::new(Vec::new());
        pool.run(sectors.len().div_ceil(BATCH), &|batch| {
            let sectors = sectors[batch * BATCH..].iter().take(BATCH).copied();
            let tables = self.solve(level, sectors.clone());
            solved.lock().extend(sectors.zip(tables));
        });
        for (sector, tables) in solved.into_inner() {
            self.tables[sector as usize] = tables;
            self.versions[sector as usize] += 1;
        }
    }

    /// Notes that a link was added (`change` 1) or removed (-1).
    pub fn count_link(&mut self, level: &Tiles, link: &Link, change: i32) {
        let Some(cost) = self.class.scale(link.kind, link.cost) else { return };
        // Rounded down by a little more than a diagonal step can be rounded up.
        let span = level.moves.distance(link.from, link.to);
        let rate = ((cost.min(2 * span) << 16) / span).saturating_sub(1);
        if cost < span {
            let count = self.shortcuts.entry(rate).or_default();
            *count = count.wrapping_add_signed(change);
            if *count == 0 {
                self.shortcuts.remove(&rate);
            }
        }
    }

    /// The least that any link costs for each tile that it spans, and at most 1.
    #[inline]
    pub fn link_rate(&self) -> u64 {
        self.shortcuts.keys().next().copied().unwrap_or(ONE)
    }

    pub fn put(&self, out: &mut Writer) {
        self.class.put(out);
        self.landmarks.put(out);
    }

    pub fn read(level: &Tiles, input: &mut Reader<'_>, pool: &Pool) -> Result<Self> {
        let mut graph = Self::without_landmarks(level, Class::get(input)?, pool);
        graph.landmarks = Landmarks::read(graph.web(level), input)?;
        Ok(graph)
    }
}
