//! Smart objects on tiles, and what they add to prices.

use super::{Plan, World};
use crate::base::cost::Cost;
use crate::base::error::Result;
use crate::base::handle::ObjectId;
use crate::ground::grid::search::influenced;
use crate::ground::grid::terrain::{Cell, Dir};
use crate::mind::influence;
use crate::rules::{CostShare, Form, ObjectDef, ObjectInfo, Query, Tile};
use crate::search::legs;
use std::collections::BTreeMap;

impl World {
    /// Adds a smart object. It matters to the characters whose profiles list it.
    pub fn add_object(&mut self, def: &ObjectDef) -> Result<ObjectId> {
        let (at, form) = self.place_form(def)?;
        self.sim.change(|reality, _| reality.add_object(def, at, form))
    }

    /// Changes everything about an object but whether it is hidden.
    pub fn set_object(&mut self, object: ObjectId, def: &ObjectDef) -> Result<()> {
        let (at, form) = self.place_form(def)?;
        self.sim.change(|reality, _| reality.set_object(object, def, at, form))
    }

    /// Moves an object. It no longer follows an agent that it was attached to.
    pub fn move_object(&mut self, object: ObjectId, to: impl Into<Tile>) -> Result<()> {
        let cell = self.cell("the object's tile", to.into())?;
        self.sim.change(|reality, _| {
            reality.objects.get(object)?;
            reality.attach_object(object, None);
            reality.place_object(object, Some(cell), None);
            Ok(())
        })
    }

    /// The truth about an object.
    pub fn object(&self, object: ObjectId) -> Result<ObjectInfo> {
        let found = self.reality().objects.get(object)?;
        let (hidden, attached_to, user_data) = (found.hidden, found.attached_to, found.user_data);
        Ok(ObjectInfo { at: self.tile(found.aura.at), hidden, attached_to, user_data })
    }

    /// What the character of `query` pays for a straight step onto `tile`, with its class, its
    /// profile and the objects that it knows. `None` where it does not fit.
    pub fn price(&self, query: &Query, tile: impl Into<Tile>) -> Result<Option<Cost>> {
        let (cell, outlook) = (self.cell("the tile", tile.into())?, self.outlook_of(query)?);
        let objects = outlook.objects(self.level().sectors.of(cell));
        let sum =
            objects.map(|(_, aura, weight)| influence(weight, aura.cover(self.terrain(), cell)));
        let price = influenced(outlook.graph.grid.price(cell), sum.sum());
        Ok(outlook.graph.grid.is_open(cell).then_some(Cost(price.step(false))))
    }

    /// How much each object adds to the cost of `plan`, through each layer, before prices are
    /// held within their limits. The rest of the cost is the terrain's and the gates'.
    pub fn split_cost(&self, query: &Query, plan: &Plan) -> Result<Vec<CostShare>> {
        let outlook = self.outlook_of(query)?;
        let Some((taste, start)) = outlook.taste.zip(self.start_of(plan)?) else {
            return Ok(Vec::new());
        };
        let mut exposures = BTreeMap::<ObjectId, f64>::new();
        // The way out of a wall or an obstacle pays for no influence.
        let mut is_out = outlook.can_stand(start);
        for (from, leg) in legs::spans(start, &plan.legs).filter(|(_, leg)| leg.link().is_none()) {
            let length = Cost(Dir::between(from, leg.to).length()).to_f64();
            for cell in legs::places(from, &[leg]) {
                is_out = is_out || outlook.can_stand(cell);
                for (object, aura, _) in
                    outlook.objects(self.level().sectors.of(cell)).filter(|_| is_out)
                {
                    *exposures.entry(object).or_default() +=
                        length * aura.cover(self.terrain(), cell) as f64;
                }
            }
        }
        let mut shares = Vec::new();
        for (object, exposure) in exposures.into_iter().filter(|(_, exposure)| *exposure > 0.0) {
            shares.extend(taste.profile.parts(object).map(|(layer, weight)| CostShare {
                layer,
                object,
                cost: weight as f64 * exposure / (1_u64 << 40) as f64,
            }));
        }
        shares.sort_by_key(|share| (share.layer, share.object));
        Ok(shares)
    }

    /// Where an object is, and its form there.
    fn place_form(&self, def: &ObjectDef) -> Result<(Cell, Form)> {
        let form = Form::new(def)?;
        Ok(match def.attached_to.map(|agent| self.cast().unit(agent)).transpose()? {
            Some(carrier) => (carrier.at, form.facing(carrier.facing)),
            None => (self.cell("the object's tile", def.at)?, form),
        })
    }
}
