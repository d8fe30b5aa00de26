#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>What a smart object covers, around its own place. Sizes are in tiles, or in a mesh's units.</summary>
    public readonly struct Area
    {
        internal readonly uint Form;
        internal readonly float Radius, Angle;
        internal readonly Vector2 HalfSize, Facing;
        internal readonly int Width, Height;
        internal readonly float[]? Covers;

        Area(uint form, float radius = 0, Vector2 half = default, Vector2 facing = default, float angle = 0, int width = 0, int height = 0, float[]? covers = null) =>
            (Form, Radius, HalfSize, Facing, Angle, Width, Height, Covers) = (form, radius, half, facing, angle, width, height, covers);

        /// <summary>All within a Euclidean distance.</summary>
        public static Area Disc(float radius) => new(BP_AREA_DISC, radius);

        /// <summary>All within so many columns and rows.</summary>
        public static Area Rectangle(float halfWidth, float halfHeight) => new(BP_AREA_RECTANGLE, half: new(halfWidth, halfHeight));

        /// <summary>The part of a disc that lies around a facing. <paramref name="angle"/> is its whole width, in degrees.</summary>
        public static Area Cone(float radius, Vector2 facing, float angle) => new(BP_AREA_CONE, radius, facing: facing, angle: angle);

        /// <summary>The game's own cover for each tile, row by row, with the object in the middle.</summary>
        public static Area Weights(int width, int height, ReadOnlySpan<float> covers) => width > 0 && covers.Length == (long)width * height
            ? new(BP_AREA_WEIGHTS, width: width, height: height, covers: covers.ToArray())
            : throw new BeliefpathException(ErrorKind.Invalid, $"covers has {covers.Length} entries, which do not fill {width} × {height} tiles");
    }

    // <twin Types.cs>
    public sealed partial class ObjectDef
    {
        /// <summary>An object at <paramref name="at"/> that covers <paramref name="area"/>.</summary>
        public ObjectDef(Tile at, Area area) => (At, Area) = (at, area);

        /// <summary>What it covers.</summary>
        public Area Area { get; set; }

        unsafe partial void Finish(ref bp_object_def def, Pins pins)
        {
            (def.area, def.radius, def.half_size) = (Area.Form, Area.Radius, Area.HalfSize.Raw());
            if (Area.Form == BP_AREA_CONE)
                (def.facing, def.angle) = (Area.Facing.Raw(), Area.Angle);
            (def.weights_width, def.weights_height) = ((uint)Area.Width, (uint)Area.Height);
            def.weights = pins.Add(Area.Covers);
        }
    }
    // </twin>

    /// <summary>One concern, such as fear, and the objects that raise it.</summary>
    public sealed class Layer
    {
        /// <summary>A layer with these objects, each with its beta: how much of the concern it raises.</summary>
        public Layer(float weight, params (ObjectId Object, float Beta)[] members) => (Weight, Members) = (weight, new(members));

        /// <summary>How much the concern matters. A positive weight repels, and a negative one attracts.</summary>
        public float Weight { get; set; }
        /// <summary>Its objects, each with its beta.</summary>
        public List<(ObjectId Object, float Beta)> Members { get; }
    }

    public sealed partial class ProfileDef
    {
        /// <summary>A profile with these layers.</summary>
        public ProfileDef(params Layer[] layers) => Layers = new(layers);

        /// <summary>Its layers, which calls name by their place in this list.</summary>
        public List<Layer> Layers { get; }

        unsafe partial void Finish(ref bp_profile_def def, Pins pins)
        {
            var members = new List<bp_member>();
            for (int layer = 0; layer < Layers.Count; layer++)
            {
                foreach (var (id, beta) in Layers[layer].Members)
                    members.Add(new bp_member { @object = id.Bits, layer = (uint)layer, beta = beta });
            }
            (def.layer_count, def.member_count) = ((uint)Layers.Count, (uint)members.Count);
            def.weights = pins.Add(Layers.ConvertAll(layer => layer.Weight).ToArray());
            def.members = pins.Add(members.ToArray());
        }
    }
}
