#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using Beliefpath.Hosting;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>
    /// Finds the walls and fences that stop a body where an engine's colliders do. Hand over the colliders' shapes
    /// in the engine's space, or answer probes with its physics, or both.
    /// </summary>
    public sealed unsafe class Survey : NativeObject
    {
        /// <summary>Begins to survey some tiles.</summary>
        /// <param name="space">Where they lie.</param>
        /// <param name="bounds">Which they are.</param>
        /// <param name="body">The body's width, in tiles.</param>
        /// <param name="slack">How far colliders may push a round body off the middles of tiles. 0 for a square one.</param>
        public Survey(GridSpace space, TileBounds bounds, float body = 0.5f, float slack = 0)
            : base(Create(space, bounds, body, slack), bp_survey_destroy) { }

        /// <summary>Says what the engine's physics finds at a piece of the map's plane, given by its middle and its whole sides.</summary>
        public delegate Contact Prober(Vector3 center, Vector3 right, Vector3 down);

        /// <summary>Takes a tile for a wall, whatever the colliders say.</summary>
        public void AddWall(Tile tile) => Check(bp_survey_add_walls(Handle, (bp_tile*)&tile, 1));

        /// <summary>Adds a solid polygon, grown by <paramref name="radius"/>. One corner makes a disc, and two a capsule.</summary>
        public void AddPolygon(IReadOnlyList<Vector3> corners, float radius = 0) => AddOutlines(new[] { corners }, radius);

        /// <summary>Adds a solid by its closed outlines. One that lies inside another is a hole.</summary>
        public void AddOutlines(IEnumerable<IReadOnlyList<Vector3>> rings, float radius = 0) => Add(rings, radius, solid: true);

        /// <summary>Adds a line through some points. It encloses nothing, even if it ends where it began.</summary>
        public void AddLine(IReadOnlyList<Vector3> points, float radius = 0) => Add(new[] { points }, radius, solid: false);

        /// <summary>Asks about ever smaller pieces of the map until all is known. Open ground needs few questions.</summary>
        public void Probe(Prober prober)
        {
            while (true)
            {
                bp_cuboid probe;
                uint left;
                Check(bp_survey_probe(Handle, &probe, &left));
                if (left == 0)
                    return;
                Check(bp_survey_answer(Handle, (uint)prober(probe.centre.Vector(), probe.x.Vector(), probe.y.Vector())));
            }
        }

        /// <summary>The walls, row by row.</summary>
        public Results<Tile> Walls() => Read<Tile>((tiles, capacity, count) => bp_survey_get_walls(Handle, (bp_tile*)tiles, capacity, count));

        /// <summary>The fences, row by row. A transparent one only keeps diagonal steps off a post at its end.</summary>
        public Results<Fence> Fences() => Read<Fence>((fences, capacity, count) => bp_survey_get_fences(Handle, (bp_fence*)fences, capacity, count));

        static ulong Create(GridSpace space, TileBounds bounds, float body, float slack)
        {
            CheckVersion();
            bp_space raw = space.Raw(space.Origin);
            var (width, height) = (bounds.Width.Unsigned("the width"), bounds.Height.Unsigned("the height"));
            ulong id;
            Ensure(bp_survey_create(&raw, bounds.Origin.X, bounds.Origin.Y, width, height, body, slack, &id));
            return id;
        }

        void Add(IEnumerable<IReadOnlyList<Vector3>> paths, float radius, bool solid)
        {
            var ends = new List<bp_point3>();
            foreach (IReadOnlyList<Vector3> path in paths)
            {
                for (int index = solid ? 0 : 1; index < path.Count; index++)
                {
                    ends.Add(path[(index + path.Count - 1) % path.Count].Raw());
                    ends.Add(path[index].Raw());
                }
            }
            fixed (bp_point3* first = ends.ToArray())
                Check(bp_survey_add_lines(Handle, first, (uint)ends.Count / 2, radius, solid.Raw()));
        }
    }
}
