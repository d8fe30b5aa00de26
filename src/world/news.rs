//! What has changed on the map since the agents last looked at their paths.

use crate::base::codec::{Persist, Reader, Writer};
use crate::base::error::Result;
use crate::base::handle::ObjectId;
use crate::terrain::Rect;
use std::collections::BTreeMap;

/// With more news than this in one tick, edits are summed up by the rectangle round them.
const MOST: usize = 64;

/// It has a bounded list of edits and one entry for each object that exists, so a host that never
/// steps piles nothing up.
#[derive(Clone, Default)]
pub(super) struct News {
    /// Where the level was edited, latest first.
    pub edits: Vec<Rect>,
    /// Where each object that has changed was and is.
    pub objects: BTreeMap<ObjectId, Rect>,
}

impl News {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.objects.is_empty()
    }

    pub fn clear(&mut self) {
        self.edits.clear();
        self.objects.clear();
    }

    pub fn tell(&mut self, rect: Rect, object: Option<ObjectId>) {
        let full = self.edits.len() + self.objects.len() >= MOST;
        let entry = match (object, self.edits.first_mut()) {
            (Some(object), _) => self.objects.entry(object).or_insert(rect),
            (None, Some(latest)) if full => latest,
            (None, _) => return self.edits.insert(0, rect),
        };
        *entry = entry.joined(rect);
    }
}

/// One list, of the edits and then the objects.
impl Persist for News {
    fn put(&self, out: &mut Writer) {
        let edits = self.edits.iter().map(|&rect| (rect, None));
        let objects = self.objects.iter().map(|(&object, &rect)| (rect, Some(object)));
        edits.chain(objects).collect::<Vec<_>>().put(out);
    }

    fn get(input: &mut Reader<'_>) -> Result<Self> {
        let mut news = Self::default();
        for (rect, object) in Vec::get(input)? {
            match object {
                Some(object) => news.tell(rect, Some(object)),
                None => news.edits.push(rect),
            }
        }
        Ok(news)
    }
}
