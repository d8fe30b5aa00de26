#nullable enable
using System.Collections.Generic;
using Beliefpath.Interop;

namespace Beliefpath
{
    /// <summary>The neighbours that a step can reach.</summary>
    public enum Moves
    {
        /// <summary>Up, down, left and right.</summary>
        Four = 4,
        /// <summary>Diagonals too. A diagonal step cuts no corner of a wall or a closed gate.</summary>
        Eight = 8,
    }

    public sealed partial class WorldDef
    {
        /// <summary>For <see cref="Partition.Labels"/>: each tile's label, row by row.</summary>
        public uint[]? Labels { get; set; }
        /// <summary>The level's doors. For many, this is quicker than adding them one by one.</summary>
        public List<DoorDef> Doors { get; } = new();
        /// <summary>The level's links.</summary>
        public List<LinkDef> Links { get; } = new();

        unsafe partial void Finish(ref bp_world_def def, Pins pins)
        {
            (def.label_count, def.door_count, def.link_count) = ((uint)(Labels?.Length ?? 0), (uint)Doors.Count, (uint)Links.Count);
            def.labels = pins.Add(Labels);
            def.doors = pins.Add(Doors.ConvertAll(door => door.Raw(pins)).ToArray());
            def.links = pins.Add(Links.ConvertAll(link => link.Raw(pins)).ToArray());
        }
    }

    public sealed partial class ClassDef
    {
        /// <summary>For a kind of tile or link, from 0 to 31, a factor on its price. Infinity is a ban.</summary>
        public Dictionary<int, float> Factors { get; } = new();

        unsafe partial void Finish(ref bp_class_def def, Pins pins)
        {
            const int Kinds = 32;
            foreach (var (kind, factor) in Factors)
            {
                if (kind is < 0 or >= Kinds)
                    throw new BeliefpathException(ErrorKind.Limit, $"kind {kind} is past the limit: kinds run from 0 to {Kinds - 1}");
                def.factors[kind] = factor;
            }
        }
    }
}
