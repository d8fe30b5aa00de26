//! Paints the plans: each floor in steps of height, over a ghost of those below it.

use super::{Floors, HEADING, Triangle, Union, Xyz, slices, span};
use crate::output::number;
use crate::picture::sheet::{Font, Mark, Pixel, Sheet};
use crate::picture::{Colour, Picture};
use std::collections::BTreeMap;
use std::sync::Arc;

/// About this many shades tell the heights within one floor.
const SHADES: f64 = 9.0;
const LOWER: Colour = Colour::hex(0x5f7fae);
const HIGHER: Colour = Colour::hex(0x6f7d6a);

type Outlines = Arc<Vec<Vec<Pixel>>>;

impl Floors {
    /// The bare plans. Each of `coats` is painted over the ground, and `edges` are thin lines on it.
    pub fn picture(
        &self,
        triangles: &[Triangle],
        coats: &[(Colour, Vec<Triangle>)],
        edges: &[(Colour, &[Vec<Xyz>])],
    ) -> Picture {
        let (size, mut sheet) = (self.plan_size().map(|it| it as f32), Sheet::default());
        let grounds: Vec<_> =
            (0..self.count()).map(|it| self.merged(triangles, self.heights(it))).collect();
        for floor in 0..self.count() {
            let mut plan = Sheet::default();
            plan.add(Colour::WALL, Mark::Box { corner: [0.0; 2], size, round: 0.0 });
            let ghost = |opacity| Colour::FLOOR.faded(opacity).over(Colour::WALL);
            grounds[..floor]
                .iter()
                .for_each(|below| plan.add(ghost(0.17), Mark::Shape(below.clone())));
            plan.add(ghost(0.4), Mark::Shape(self.leaving(triangles, floor)));
            plan.add(Colour::FLOOR, Mark::Shape(grounds[floor].clone()));
            self.shade(&mut plan, triangles, floor);
            for (colour, coat) in coats {
                plan.add(*colour, Mark::Shape(self.merged(coat, self.heights(floor))));
            }
            for (colour, edges) in edges {
                let edges = edges.iter().map(|it| slices::between(it, 1, self.heights(floor)));
                let edges = edges.map(|it| self.offsets(&it).collect()).collect();
                plan.add(*colour, Mark::Hairlines(Arc::new(edges)));
            }
            if self.count() > 1 {
                self.head(&mut plan, triangles, floor);
            }
            let corner = self.corner(floor).map(|it| it as f32);
            sheet.width = sheet.width.max((corner[0] + size[0]) as u32);
            sheet.height = sheet.height.max((corner[1] + size[1]) as u32);
            sheet.place(corner, plan);
        }
        let mut picture = Picture::over(sheet, self.tile() as f32);
        self.mark_stairs(&mut picture, triangles);
        picture
    }

    /// Paints triangles on the plans of their floors.
    pub fn coat(&self, picture: &mut Picture, triangles: &[Triangle], colour: Colour) {
        for floor in 0..self.count() {
            let shape = Mark::Shape(self.merged(triangles, self.heights(floor)));
            picture.marks.marks.push((self.corner(floor).map(|it| it as f32), colour, shape));
        }
    }

    fn offsets(&self, corners: &[Xyz]) -> impl Iterator<Item = Pixel> {
        corners.iter().map(|&[x, _, z]| self.offset([x, z]))
    }

    /// Adds the part of a triangle that lies between two heights.
    fn add(&self, union: &mut Union, &[a, b, c]: &Triangle, [bottom, top]: [f64; 2]) {
        let turns_left = (b[0] - a[0]) * (c[2] - a[2]) > (b[2] - a[2]) * (c[0] - a[0]);
        let corners = if turns_left { [a, b, c] } else { [a, c, b] };
        match span(corners.map(|it| it[1])) {
            [low, high] if high < bottom || top <= low => {}
            [low, high] if bottom <= low && high < top => union.add(self.offsets(&corners)),
            _ => union.add(self.offsets(&slices::between(&corners, 1, [bottom, top]))),
        }
    }

    fn merged(&self, triangles: &[Triangle], heights: [f64; 2]) -> Outlines {
        let mut union = Union::default();
        triangles.iter().for_each(|triangle| self.add(&mut union, triangle, heights));
        Arc::new(union.outlines())
    }

    /// The triangles that go on to another floor, whole.
    fn leaving(&self, triangles: &[Triangle], floor: usize) -> Outlines {
        let leaves = |triangle: &&Triangle| {
            let [low, high] = span(triangle.map(|it| it[1])).map(|it| self.floor_of(it));
            low < high && (low..=high).contains(&floor)
        };
        let leaving: Vec<_> = triangles.iter().filter(leaves).copied().collect();
        self.merged(&leaving, [f64::NEG_INFINITY, f64::INFINITY])
    }

    /// The least and the greatest height of a floor's ground.
    fn extent(&self, triangles: &[Triangle], floor: usize) -> [f64; 2] {
        let [bottom, top] = self.heights(floor);
        let spans = triangles.iter().map(|triangle| span(triangle.map(|it| it[1])));
        let spans = spans.filter(|&[low, high]| bottom <= high && low < top);
        span(spans.flatten().map(|height| height.clamp(bottom, top)))
    }

    /// Darkens the ground by its distance from the floor's usual height, so a slope looks like steps.
    fn shade(&self, plan: &mut Sheet, triangles: &[Triangle], floor: usize) {
        let ([bottom, top], [low, high]) = (self.heights(floor), self.extent(triangles, floor));
        let Some(usual) = self.cover.median([bottom, top]).filter(|_| low < high) else { return };
        let step = ((high - low) / SHADES).max(5.0 / self.zoom);
        let shade_of = |height: f64| ((height.clamp(low, high) - usual) / step).round() as i32;
        let mut shades = BTreeMap::<i32, Union>::new();
        for triangle in triangles {
            let [first, last] = span(triangle.map(|it| it[1])).map(shade_of);
            for shade in first..=last {
                let heights = [-0.5, 0.5]
                    .map(|it| (usual + (f64::from(shade) + it) * step).clamp(bottom, top));
                self.add(shades.entry(shade).or_default(), triangle, heights);
            }
        }
        for (shade, union) in shades {
            let (tint, outlines) =
                (if shade < 0 { LOWER } else { HIGHER }, Arc::new(union.outlines()));
            let colour = tint.faded(shade.abs() as f32 * 0.065).over(Colour::FLOOR);
            plan.add(colour, Mark::Shape(Arc::clone(&outlines)));
            if shade != 0 {
                plan.add(Colour::WALL.faded(0.25), Mark::Hairlines(outlines));
            }
        }
    }

    fn head(&self, plan: &mut Sheet, triangles: &[Triangle], floor: usize) {
        let (bold, plain, middle) = (Font::bold(16.0), Font::regular(14.0), -HEADING as f32 / 2.0);
        let name = format!("floor {}", floor + 1);
        let left = bold.width(&name) + 10.0;
        plan.add(
            Colour::INK,
            Mark::Text { at: [0.0, middle + bold.drop()], font: bold, text: name },
        );
        let [low, high] = self.extent(triangles, floor);
        let text = match [low, high].map(number) {
            _ if low > high => return,
            [low, high] if low == high => format!("at height {low}"),
            [low, high] => format!("heights {low} to {high}"),
        };
        let text = plain.fit(&text, self.plan_size()[0] as f32 - left);
        plan.add(
            Colour::FAINT_INK,
            Mark::Text { at: [left, middle + bold.drop()], font: plain, text },
        );
    }
}
