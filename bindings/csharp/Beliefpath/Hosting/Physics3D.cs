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
            Vector3 feet = center + up * low, x = right / 2, y = down / 2;
            if (Overlap(center + up * (low + high) / 2, right, up * Math.Max(high - low, 0.01f), down) is TCollider met)
            {
                // This spares the survey all the small probes within a solid.
                bool fills = Holds(met, feet + x + y) && Holds(met, feet - x - y) && Holds(met, feet + x - y) && Holds(met, feet - x + y);
                return fills ? Contact.Inside : Contact.Touched;
            }
            Vector3 eye = center + up * (low + high) / 2;
            bool isEnclosed = BackOf(eye, right) is TCollider shell && shell == BackOf(eye, -right) && shell == BackOf(eye, down) && shell == BackOf(eye, -down);
            return isEnclosed ? Contact.Inside : Contact.Clear;
        }

        /// <summary>Any wall's collider that meets a box with these whole sides.</summary>
        protected abstract TCollider? Overlap(Vector3 center, Vector3 right, Vector3 up, Vector3 down);

        /// <summary>Whether a collider is convex, and holds a point.</summary>
        protected abstract bool Holds(TCollider collider, Vector3 point);

        /// <summary>The first wall's collider along a ray, and how far off it is. A mesh's faces count from behind only if <paramref name="backs"/> is set.</summary>
        protected abstract (TCollider Collider, float Distance)? Cast(Vector3 from, Vector3 direction, bool backs);

        // The collider that a ray first meets from within.
        TCollider? BackOf(Vector3 from, Vector3 along)
        {
            Vector3 direction = Vector3.Normalize(along);
            if (Cast(from, direction, backs: true) is not var (first, distance))
                return null;
            bool isFront = Cast(from, direction, backs: false) is var (front, further) && front == first && further < distance + 0.001f;
            return isFront ? null : first;
        }
    }
}
