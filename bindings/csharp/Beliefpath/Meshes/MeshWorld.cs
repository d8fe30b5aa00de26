#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>A world on a navigation mesh. Points have y up, and a cost is length seen from above, times price.</summary>
    public sealed unsafe partial class MeshWorld : WorldBase
    {
        const uint Ground = BP_GROUND_MESH;

        /// <summary>Builds a world on a copy of <paramref name="mesh"/>.</summary>
        public MeshWorld(Navmesh mesh, MeshWorldDef? def = null) : this(Create(mesh, def ?? new())) { }

        MeshWorld(ulong id) : base(id) { }

        /// <summary>The number of its mesh's polygons.</summary>
        public int PolygonCount => (int)Info.polygons;

        /// <summary>Its mesh's area, seen from above.</summary>
        public double Area => Info.area;

        /// <summary>How far off the mesh a point may lie, and still stand for the nearest point on it.</summary>
        public float SnapDistance => Info.snap;

        /// <summary>The nearest point within <paramref name="radius"/> on which the query's character could stand.</summary>
        public Vector3? NearestWalkable(Vector3 point, float radius, in MeshQuery query = default)
        {
            using MeshQuery.Pinned pinned = query.Pin(out bp_mesh_query_def def);
            bp_point3 nearest;
            uint found;
            Check(bp_mesh_query_nearest_walkable(Handle, &def, point.X, point.Y, point.Z, radius, &nearest, &found));
            return found != 0 ? nearest.Vector() : null;
        }

        /// <summary>A copy of its mesh as it is now.</summary>
        public Navmesh Mesh()
        {
            ulong id;
            Check(bp_mesh_world_get_mesh(Handle, &id));
            return new Navmesh(id);
        }

        /// <summary>Replaces the part of its mesh that lies within a volume by that part of <paramref name="mesh"/>, which must reach the volume's outline. Null digs a hole.</summary>
        public void ReplaceMesh(MeshVolume volume, Navmesh? mesh)
        {
            using var pins = new Pins();
            bp_volume raw = volume.Raw(pins);
            Check(bp_mesh_world_replace(Handle, &raw, mesh?.Handle ?? 0));
            GC.KeepAlive(mesh);
        }

        /// <summary>The priced areas, in the order in which they were added.</summary>
        public Results<AreaId> Areas() => List<AreaId>(BP_LIST_AREAS);

        static ulong Create(Navmesh mesh, MeshWorldDef def)
        {
            using var pins = new Pins();
            bp_mesh_world_def options = def.Raw(pins);
            ulong id;
            mesh.Check(bp_mesh_world_create(mesh.Handle, &options, &id));
            return id;
        }
    }
}
