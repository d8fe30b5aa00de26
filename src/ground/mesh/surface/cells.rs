//! Polygons filed under the squares that they touch. How they are filed is not state.

use super::Surface;
use crate::ground::mesh::point::{Extent, Flat};
use std::ops::RangeInclusive;

/// There are at most so many squares, and about so many entries, for each polygon.
const SQUARES: u64 = 8;
const ENTRIES: u64 = 16;

/// The squares at the border reach outwards without end.
#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    corner: Flat,
    shift: u32,
    size: (i32, i32),
    /// Where each square's polygons lie in `entries`, in order.
    lists: Vec<(u32, u32)>,
    entries: Vec<u32>,
    /// With more entries than this, it is laid out anew.
    room: usize,
}

impl Cells {
    pub fn new(surface: &Surface) -> Self {
        let (extent, count) = (surface.extent(), surface.len() as u64 + 16);
        let sides = |it: Extent| [(it.max - it.min).x, (it.max - it.min).y].map(|it| it as u64);
        let girth: u64 = surface.ids().flat_map(|id| sides(surface.extent_of(id))).sum();
        let size = |shift: u32| sides(extent).map(|side| (side >> shift) + 1);
        let fits = |&shift: &u32| {
            size(shift).iter().product::<u64>() <= SQUARES * count
                && girth >> shift <= ENTRIES * count
        };
        let shift = (0..31).find(fits).unwrap_or(31);
        let [width, height] = size(shift);
        let lists = vec![(0, 0); (width * height) as usize];
        let size = (width as i32, height as i32);
        let mut cells = Self { corner: extent.min, shift, size, lists, ..Self::default() };
        let mut pairs = Vec::new();
        for id in surface.ids() {
            pairs.extend(cells.squares_of(surface, id).map(|square| (square as u32, id)));
        }
        pairs.iter().for_each(|&(square, _)| cells.lists[square as usize].1 += 1);
        let mut first = 0;
        for list in &mut cells.lists {
            (first, *list) = (first + list.1, (first, 0));
        }
        (cells.entries, cells.room) = (vec![0; pairs.len()], 4 * pairs.len() + 4096);
        for (square, id) in pairs {
            let (first, len) = &mut cells.lists[square as usize];
            cells.entries[(*first + *len) as usize] = id;
            *len += 1;
        }
        cells
    }

    pub fn insert(&mut self, surface: &Surface, id: u32) {
        if self.entries.len() >= self.room {
            return *self = Self::new(surface);
        }
        for square in self.squares_of(surface, id).collect::<Vec<_>>() {
            let ((first, len), end) = (self.lists[square], self.entries.len());
            self.entries.extend_from_within(first as usize..(first + len) as usize);
            self.entries.insert(end + self.entries[end..].partition_point(|&it| it < id), id);
            self.lists[square] = (end as u32, len + 1);
        }
    }

    pub fn remove(&mut self, surface: &Surface, id: u32) {
        for square in self.squares_of(surface, id).collect::<Vec<_>>() {
            let (first, len) = &mut self.lists[square];
            let list = &mut self.entries[*first as usize..][..*len as usize];
            if let Ok(place) = list.binary_search(&id) {
                list[place..].rotate_left(1);
                *len -= 1;
            }
        }
    }

    #[inline]
    fn column(&self, x: i64) -> i32 {
        ((x - i64::from(self.corner.x)) >> self.shift).min((self.size.0 - 1).into()).max(0) as i32
    }

    #[inline]
    fn row(&self, y: i32) -> i32 {
        ((y - self.corner.y) >> self.shift).min(self.size.1 - 1).max(0)
    }

    fn squares_of(&self, surface: &Surface, id: u32) -> impl Iterator<Item = usize> {
        let Extent { min, max } = surface.extent_of(id);
        let rows = self.row(min.y)..=self.row(max.y);
        rows.clone().flat_map(move |row| {
            let line = |row: i32| i64::from(self.corner.y) + (i64::from(row) << self.shift);
            let low = if row == *rows.start() { min.y.into() } else { line(row) };
            let high = if row == *rows.end() { max.y.into() } else { line(row + 1) };
            let (mut left, mut right) = (i64::MAX, i64::MIN);
            for (a, b) in surface.edges_of(id).map(|edge| surface.ends(edge)) {
                let (bottom, top) = (low.max(a.y.min(b.y).into()), high.min(a.y.max(b.y).into()));
                for y in [bottom, top].into_iter().filter(|_| bottom <= top) {
                    let run = (y - i64::from(a.y)) * i64::from(b.x - a.x);
                    let x = i64::from(a.x) + run.checked_div((b.y - a.y).into()).unwrap_or(0);
                    (left, right) = (left.min(x - 1), right.max(x + 1));
                }
            }
            self.squares(row, self.column(left)..=self.column(right))
        })
    }

    fn squares(&self, row: i32, columns: RangeInclusive<i32>) -> impl Iterator<Item = usize> {
        columns.map(move |column| (row * self.size.0 + column) as usize)
    }

    #[inline]
    fn list(&self, square: usize) -> &[u32] {
        let (first, len) = self.lists.get(square).copied().unwrap_or_default();
        &self.entries[first as usize..][..len as usize]
    }

    /// At least the polygons that hold a point, in order.
    #[inline]
    pub fn at(&self, point: Flat) -> &[u32] {
        self.list((self.row(point.y) * self.size.0 + self.column(point.x.into())) as usize)
    }

    /// At least those that meet a box, some more than once.
    pub fn meeting(&self, Extent { min, max }: Extent) -> impl Iterator<Item = u32> {
        let columns = self.column(min.x.into())..=self.column(max.x.into());
        let rows = self.row(min.y)..=self.row(max.y);
        let squares = rows.flat_map(move |row| self.squares(row, columns.clone()));
        squares.flat_map(|square| self.list(square)).copied()
    }

    /// The side of a square.
    pub fn side(&self) -> i64 {
        1 << self.shift
    }
}
