//! The numbers that an accessor describes, whatever their type, stride or sparseness.

use super::buffers::Buffers;
use super::document::entry;
use crate::Result;
use crate::base::error::ensure;
use crate::formats::bad;
use crate::formats::mesh::faces::check_size;
use gltf_json::accessor::ComponentType;
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Index, Root, buffer::View};

/// The finite elements of an accessor, each of `N` numbers.
pub(super) fn read<const N: usize>(
    root: &Root,
    buffers: &Buffers,
    index: Index<Accessor>,
) -> Result<Vec<[f64; N]>> {
    let accessor = entry("accessor", &root.accessors, index)?;
    elements(accessor, buffers).map_err(|it| it.within(format_args!("accessor {index}")))
}

fn elements<const N: usize>(accessor: &Accessor, buffers: &Buffers) -> Result<Vec<[f64; N]>> {
    let (Valid(component), Valid(shape)) = (&accessor.component_type, &accessor.type_) else {
        return Err(bad("its type is unknown"));
    };
    let found = shape.multiplicity();
    ensure!(found == N, Format, "its elements must have {N} numbers, but they have {found}");
    let run = Run {
        offset: accessor.byte_offset.map_or(0, |it| it.0),
        count: accessor.count.0,
        component: component.0,
        is_normalized: accessor.normalized,
    };
    check_size(0, run.count)?;
    let mut all = match accessor.buffer_view {
        Some(view) => run.read(buffers, view)?,
        None if accessor.sparse.is_some() => vec![[0.0; N]; run.count as usize],
        None => return Err(bad("it has no data; is the mesh compressed?")),
    };
    if let Some(sparse) = &accessor.sparse {
        let (Valid(component), count) = (&sparse.indices.component_type, sparse.count.0) else {
            return Err(bad("the type of its sparse indices is unknown"));
        };
        let offset = sparse.indices.byte_offset.0;
        let places = Run { offset, count, component: component.0, is_normalized: false };
        let values = Run { offset: sparse.values.byte_offset.0, count, ..run };
        let values = values.read(buffers, sparse.values.buffer_view)?;
        for ([place], value) in
            places.read(buffers, sparse.indices.buffer_view)?.into_iter().zip(values)
        {
            let past = || bad(format!("its sparse index {place} is past its end"));
            *all.get_mut(place as usize).ok_or_else(past)? = value;
        }
    }
    match all.iter().position(|it| !it.iter().all(|it| it.is_finite())) {
        Some(nth) => Err(bad(format!("element {nth} must be finite, but it is {:?}", all[nth]))),
        None => Ok(all),
    }
}

/// Elements that lie one after another in a buffer view.
#[derive(Clone, Copy)]
struct Run {
    offset: u64,
    count: u64,
    component: ComponentType,
    is_normalized: bool,
}

impl Run {
    fn read<const N: usize>(self, buffers: &Buffers, view: Index<View>) -> Result<Vec<[f64; N]>> {
        let ((bytes, stride), size) = (buffers.view(view)?, self.component.size());
        let stride = stride.filter(|&it| it != 0).unwrap_or(N * size);
        ensure!(
            stride >= N * size,
            Format,
            "its stride of {stride} bytes is less than one element"
        );
        let Some(last) = self.count.checked_sub(1) else { return Ok(Vec::new()) };
        let end = last
            .saturating_mul(stride as u64)
            .saturating_add(self.offset)
            .saturating_add((N * size) as u64);
        let (count, found) = (self.count, bytes.len());
        ensure!(
            end <= found as u64,
            Format,
            "its {count} elements need {end} bytes, but buffer view {view} has {found}"
        );
        let elements = bytes[self.offset as usize..end as usize].chunks(stride);
        Ok(elements.map(|it| std::array::from_fn(|nth| self.number(&it[nth * size..]))).collect())
    }

    fn number(self, bytes: &[u8]) -> f64 {
        let two = || [bytes[0], bytes[1]];
        let four = || [bytes[0], bytes[1], bytes[2], bytes[3]];
        let (number, most): (f64, f64) = match self.component {
            ComponentType::I8 => (bytes[0].cast_signed().into(), i8::MAX.into()),
            ComponentType::U8 => (bytes[0].into(), u8::MAX.into()),
            ComponentType::I16 => (i16::from_le_bytes(two()).into(), i16::MAX.into()),
            ComponentType::U16 => (u16::from_le_bytes(two()).into(), u16::MAX.into()),
            ComponentType::U32 => return u32::from_le_bytes(four()).into(),
            ComponentType::F32 => return f32::from_le_bytes(four()).into(),
        };
        if self.is_normalized { (number / most).max(-1.0) } else { number }
    }
}
