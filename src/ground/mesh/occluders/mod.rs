//! The triangles that hide what is behind them.
//!
//! They are a set: how they are filed depends on history, so no answer may depend on that. They lie
//! in a few trees, each less than half the size of the last, so an edit costs, over time, in
//! proportion to the triangles that it touches.

mod ray;
mod tree;

pub(crate) use ray::{Contact, Ray};

use super::point::{Extent, REACH, Vertex};
use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::rng::mix;
use tree::Tree;

pub(crate) type Triangle = [Vertex; 3];

#[derive(Clone, Default)]
pub(crate) struct Occluders {
    trees: Vec<Tree>,
    /// The sum of the triangles' digests.
    sum: u64,
    /// How many are [endless](is_endless).
    endless: usize,
}

/// Whether it is part of an outline's wall, which has no top and no bottom.
pub(crate) fn is_endless(triangle: &Triangle) -> bool {
    triangle.iter().any(|it| it.height.abs() == REACH)
}

fn digest(triangle: &Triangle) -> u64 {
    let numbers = triangle.iter().flat_map(|it| [it.at.x, it.at.y, it.height]);
    numbers.fold(1, |state, it| mix(state ^ u64::from(it.cast_unsigned())).wrapping_add(1))
}

impl Occluders {
    pub fn len(&self) -> usize {
        self.trees.iter().map(Tree::len).sum()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.trees.is_empty()
    }

    pub fn has_endless(&self) -> bool {
        self.endless > 0
    }

    pub fn digest(&self) -> u64 {
        self.sum
    }

    /// In no fixed order.
    pub fn iter(&self) -> impl Iterator<Item = &Triangle> {
        self.trees.iter().flat_map(Tree::iter)
    }

    /// Offers those whose boxes meet `extent`, in no fixed order.
    pub fn meeting(&self, extent: Extent, mut offer: impl FnMut(&Triangle)) {
        self.trees.iter().for_each(|tree| tree.meeting(extent, &mut offer));
    }

    /// Of those whose boxes meet `extent`, keeps only what `keep` wishes.
    pub fn retain_meeting(&mut self, extent: Extent, mut keep: impl FnMut(&Triangle) -> bool) {
        for tree in &mut self.trees {
            tree.retain_meeting(extent, |triangle| {
                let is_kept = keep(triangle);
                if !is_kept {
                    self.sum = self.sum.wrapping_sub(digest(triangle));
                    self.endless -= usize::from(is_endless(triangle));
                }
                is_kept
            });
        }
        self.trees.retain(|tree| tree.len() > 0);
    }

    pub fn add(&mut self, mut triangles: Vec<Triangle>) {
        self.sum = triangles.iter().map(digest).fold(self.sum, u64::wrapping_add);
        self.endless += triangles.iter().filter(|it| is_endless(it)).count();
        while let Some(tree) = self.trees.pop_if(|it| it.len() <= 2 * triangles.len()) {
            triangles.extend(tree.iter());
        }
        self.trees.extend((!triangles.is_empty()).then(|| Tree::new(triangles)));
    }

    /// A triangle that a ray pierces, or else whether it touches any.
    #[inline]
    pub fn cast(&self, ray: &Ray) -> Result<Contact, &Triangle> {
        self.trees.iter().try_fold(Contact::None, |most, tree| Ok(most.max(tree.cast(ray)?)))
    }
}

impl FromIterator<Triangle> for Occluders {
    fn from_iter<I: IntoIterator<Item = Triangle>>(triangles: I) -> Self {
        let mut all = Self::default();
        all.add(triangles.into_iter().collect());
        all
    }
}

impl Persist for Occluders {
    fn put(&self, out: &mut Writer) {
        let mut all: Vec<Triangle> = self.iter().copied().collect();
        all.sort_unstable();
        all.put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        Vec::<Triangle>::get(input).map(Self::from_iter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::rng::Rng;
    use crate::ground::mesh::point::Flat;

    #[test]
    fn the_trees_answer_as_a_plain_list_does_after_any_edits() {
        for (seed, scale) in [(1, 1), (2, 1000), (3, REACH / 16)] {
            let mut rng = Rng::new(seed);
            let mut near = |it: Vertex, most: i32| {
                let [x, y, height] = [it.at.x, it.at.y, it.height]
                    .map(|it| it + (rng.below(2 * most as usize + 1) as i32 - most) * scale);
                Vertex { at: Flat::new(x, y), height }
            };
            let (mut all, mut plain) = (Occluders::default(), Vec::new());
            for round in 0..40 {
                let middles = [(); 20].map(|()| near(Vertex::default(), 14));
                let new = middles.map(|middle| [(); 3].map(|()| near(middle, 2)));
                all.add(new[round % 21..].to_vec());
                plain.extend(&new[round % 21..]);
                let gone = Extent::between(new[0][0].at, new[0][1].at);
                all.retain_meeting(gone, |_| false);
                plain.retain(|it: &Triangle| {
                    !Extent::around(it.map(|it| it.at)).unwrap().meets(gone)
                });
                for _ in 0..50 {
                    let ray = Ray::new(near(Vertex::default(), 16), near(Vertex::default(), 16));
                    let most =
                        plain.iter().map(|it| ray.contact(it)).max().unwrap_or(Contact::None);
                    assert_eq!(all.cast(&ray).unwrap_or(Contact::Pierces), most);
                }
            }
            let fresh = Occluders::from_iter(plain);
            assert_eq!((all.len(), all.digest()), (fresh.len(), fresh.digest()));
            assert!(all.trees.len() < 8);
        }
    }
}
