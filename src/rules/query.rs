//! Who asks for a path, and the shorter ways to write a query.

use super::{Disposition, Knowledge, Location, Mode, QueryOn};
use crate::base::codec::persist;
use crate::base::cost::fixed;
use crate::base::error::{Result, ensure};
use crate::base::handle::{BeliefsId, ClassId, ProfileId};
use crate::base::limits;

persist!(enum Knowledge { 0 => Truth, 1 => Nothing, 2 => Beliefs(beliefs) });

impl<P: Location> QueryOn<P> {
    /// The same, under a belief set.
    #[must_use]
    pub fn beliefs(self, beliefs: BeliefsId) -> Self {
        self.knowledge(Knowledge::Beliefs(beliefs))
    }

    /// The same, in exact mode.
    #[must_use]
    pub fn exact(self) -> Self {
        self.mode(Mode::Exact)
    }
}

/// What decides a character's costs, its beliefs and keys aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Walker {
    pub class: Option<ClassId>,
    pub profile: Option<ProfileId>,
    pub disposition: Disposition,
    pub surcharge: u64,
}
persist!(struct Walker { class, profile, disposition, surcharge } where |it| it.surcharge < 1 << 40);

impl Walker {
    #[inline]
    pub fn new(
        class: Option<ClassId>,
        profile: Option<ProfileId>,
        disposition: Disposition,
        surcharge: f32,
    ) -> Result<Self> {
        let surcharge = fixed("the surcharge", surcharge, 0.0, limits::MAX_TOLL)? as u64;
        Ok(Self { class, profile, disposition, surcharge })
    }
}

pub(crate) fn check_range(range: u32) -> Result<()> {
    let most = limits::RANGE;
    ensure!(range <= most, Limit, "a range of {range} is past the limit of {most}");
    Ok(())
}
