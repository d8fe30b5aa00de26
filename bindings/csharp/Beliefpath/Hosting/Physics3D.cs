#nullable enable
using System;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>Answers a <see cref="Survey"/>'s probes with an engine's 3D queries, which meet only the surface of a mesh.</summary>
    /// <typeparam name="TCollider">The engine's colliders.</typeparam>
    public abstract class Physics3D<TCollider> where TCollider : class
    {
        readonly Vector3 up;
        readonly float low, high;

        /// <summary>Colliders count between two heights over the plane of <paramref name="space"/>, on the side towards +y.</summary>
        protected Physics3D(GridSpace space, float stepHeight, float headHeight)
        {
            up = Vector3.Normalize(Vector3.Cross(space.Right, space.Down));
            (up, low, high) = (up.Y < 0 ? -up : up, Math.Min(stepHeight, headHeight), Math.Max(stepHeight, headHeight));
        }

        /// <summary>A <see cref="Survey.Prober"/>.</summary>
        public Contact Answer(Vector3 center, Vector3 right, Vector3 down)
        {
            Vector3 feet = center + up * low, middle = center + up * (low + high) / 2, x = right / 2, y = down / 2;
            if (Overlap(middle, right, up * Math.Max(high - low, 0.01f), down) is TCollider met)
            {
                // This spares the survey all the small probes within a solid.
                bool fills = Holds(met, feet + x + y) && Holds(met, feet - x - y) && Holds(met, feet + x - y) && Holds(met, feet - x + y);
                return fills ? Contact.Inside : Contact.Touched;
            }

            // Another solid may touch a mesh, or stand within it, and so hide it in some directions.
            ReadOnlySpan<Vector3> ways = stackalloc[] { Vector3.Normalize(x), -Vector3.Normalize(x), Vector3.Normalize(y), -Vector3.Normalize(y), up };
            TCollider? tried = null;
            foreach (Vector3 way in ways)
            {
                if (FirstMesh(middle, way) is TCollider mesh && mesh != tried && Encloses(tried = mesh, middle, ways[..4]))
                    return Contact.Inside;
            }
            return Contact.Clear;
        }

        /// <summary>Any wall's collider that meets a box with these whole sides.</summary>
        protected abstract TCollider? Overlap(Vector3 center, Vector3 right, Vector3 up, Vector3 down);

        /// <summary>Whether a collider is convex, and holds a point.</summary>
        protected abstract bool Holds(TCollider collider, Vector3 point);

        /// <summary>The first wall's collider whose front or back a ray meets, if that is a mesh.</summary>
        protected abstract TCollider? FirstMesh(Vector3 from, Vector3 direction);

        /// <summary>How far along a ray a mesh is, or infinity. Its faces count from behind only if <paramref name="backs"/> is set.</summary>
        protected abstract float Distance(TCollider mesh, Vector3 from, Vector3 direction, bool backs);

        bool Encloses(TCollider mesh, Vector3 point, ReadOnlySpan<Vector3> ways)
        {
            foreach (Vector3 way in ways)
            {
                if (!(Distance(mesh, point, way, backs: true) + 0.001f < Distance(mesh, point, way, backs: false)))
                    return false;
            }
            return true;
        }
    }
}
