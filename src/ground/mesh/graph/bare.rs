//! A graph that would be too large keeps no hops.
//!
//! On a wide plain with thousands of trees each post sees thousands of others, and the hops would
//! grow with the square of the mesh. A bare graph has posts alone. A search looks round from each that
//! it expands, with no landmarks, so its paths are the same and it takes far longer.

use super::hops::Scout;
use super::{Graph, MARKS};
use crate::ground::mesh::level::Navmesh;
use crate::search::frontier::NONE;
use std::collections::BTreeSet;

/// The most work that finding all hops may take: so much for each post, and so much besides. A post
/// in sight counts for one, and so do eight beams.
const EACH: u64 = 384;
const BESIDES: u64 = 1 << 22;
/// One post in so many tells about how much it will be.
const SAMPLE: usize = 256;

impl Graph {
    /// With more work than this, it goes bare.
    pub(super) fn allowance(&self) -> u64 {
        EACH * (self.posts.len() - self.free.len()) as u64 + BESIDES
    }

    /// Whether a sample of these posts shows that finding all hops is not worth trying.
    pub(super) fn is_far_too_open(&self, level: &Navmesh, posts: &[u32]) -> bool {
        let (mut scout, mut work, most) = (Scout::default(), 0, self.allowance() / 4 * 5);
        posts.iter().step_by(SAMPLE).skip(1).any(|&id| {
            work += u64::from(scout.look(self, level, id).1);
            work * SAMPLE as u64 > most
        })
    }

    /// Drops all hops and marks, and numbers the parts by how polygons and links join them.
    pub(super) fn go_bare(&mut self, level: &Navmesh) {
        (self.is_bare, self.sightlines) = (true, Default::default());
        let (surface, footing) = (level.surface(), self.tariff.footing(level));
        let mut linked = BTreeSet::new();
        for (_, link) in level.links.iter() {
            let ends = [link.from, link.to].map(|it| Some(footing.adopt(level.site_of_hub(it)?)));
            if let [Some(a), Some(b)] = ends {
                linked.extend([(a.polygon, b.polygon), (b.polygon, a.polygon)]);
            }
        }
        let (mut parts, mut open) = (vec![NONE; surface.polygon_span()], Vec::new());
        for first in surface.ids() {
            open.push(first);
            while let Some(polygon) = open.pop() {
                if parts[polygon as usize] == NONE {
                    parts[polygon as usize] = first;
                    let twins = surface.edges_of(polygon).filter_map(|it| footing.across(it));
                    open.extend(twins.map(|it| surface.edge(it).polygon));
                    open.extend(linked.range((polygon, 0)..=(polygon, NONE)).map(|it| it.1));
                }
            }
        }
        for id in self.ids().map(|id| id as usize).collect::<Vec<_>>() {
            let (node, site) = (&mut self.nodes[id], self.posts[id].site);
            (node.hops, node.firsts, node.marks) = (Box::default(), 0, [0; MARKS]);
            self.parts[id] = parts[site.polygon as usize];
        }
    }
}
