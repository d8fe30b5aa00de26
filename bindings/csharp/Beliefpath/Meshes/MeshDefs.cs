// What the defs for meshes have by hand, beyond their twins for tiles.
#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using Beliefpath.Interop;

namespace Beliefpath
{
    /// <summary>An upright prism on a mesh: the space of a door, an obstacle or an area.</summary>
    public readonly struct MeshVolume
    {
        readonly Vector2[]? outline;

        /// <summary>The prism over an outline of x and z, in either winding. Without <paramref name="heights"/> it reaches through every floor.</summary>
        public MeshVolume(ReadOnlySpan<Vector2> outline, (float Low, float High)? heights = null) =>
            (this.outline, Heights) = (outline.ToArray(), heights);

        /// <summary>The x and z of its corners.</summary>
        public ReadOnlySpan<Vector2> Outline => outline;

        /// <summary>Its lowest and its highest y, unless it reaches through every floor.</summary>
        public (float Low, float High)? Heights { get; }

        /// <summary>The prism over a rectangle with these opposite corners.</summary>
        public static MeshVolume Rect(Vector2 a, Vector2 b, (float Low, float High)? heights = null) =>
            new(new Vector2[] { a, new(b.X, a.Y), b, new(a.X, b.Y) }, heights);

        /// <summary>The box with these opposite corners.</summary>
        public static MeshVolume Cuboid(Vector3 a, Vector3 b) => Rect(new(a.X, a.Z), new(b.X, b.Z), a.Y <= b.Y ? (a.Y, b.Y) : (b.Y, a.Y));

        internal unsafe bp_volume Raw(Pins pins) => new()
        {
            outline = (bp_point*)pins.Add(outline),
            corner_count = (uint)Outline.Length,
            has_heights = Heights.HasValue.Raw(),
            low = Heights?.Low ?? 0,
            high = Heights?.High ?? 0,
        };
    }

    public sealed partial class MeshDoorDef
    {
        /// <summary>An open door that fills <paramref name="volume"/>.</summary>
        public MeshDoorDef(MeshVolume volume) => Volume = volume;

        /// <summary>A closed door that fills <paramref name="volume"/>, such as a crate.</summary>
        public static MeshDoorDef Closed(MeshVolume volume) => new(volume) { State = GateState.Closed };
    }

    public sealed partial class AreaDef
    {
        /// <summary>An area that fills <paramref name="volume"/>. It needs a <see cref="Price"/>, a <see cref="Kind"/> or both.</summary>
        public AreaDef(MeshVolume volume) => Volume = volume;
    }

    public sealed partial class MeshWorldDef
    {
        /// <summary>The level's doors. For many, this is quicker than adding them one by one.</summary>
        public List<MeshDoorDef> Doors { get; } = new();
        /// <summary>The level's links.</summary>
        public List<MeshLinkDef> Links { get; } = new();
        /// <summary>The priced areas.</summary>
        public List<AreaDef> Areas { get; } = new();

        unsafe partial void Finish(ref bp_mesh_world_def def, Pins pins)
        {
            (def.door_count, def.link_count, def.area_count) = ((uint)Doors.Count, (uint)Links.Count, (uint)Areas.Count);
            def.doors = pins.Add(Doors.ConvertAll(door => door.Raw(pins)).ToArray());
            def.links = pins.Add(Links.ConvertAll(link => link.Raw(pins)).ToArray());
            def.areas = pins.Add(Areas.ConvertAll(area => area.Raw(pins)).ToArray());
        }
    }
}
