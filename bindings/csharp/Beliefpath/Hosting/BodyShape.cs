#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>The body for which a <see cref="MapReader"/> leaves room.</summary>
    public readonly struct BodyShape
    {
        // Physics engines keep a skin round each collider, so a whole tile would fit no corridor.
        const float Widest = 0.9f, Narrowest = 0.1f, Usual = 0.75f, Sliding = 0.125f;

        /// <summary>A body that is so many tiles wide. A round one slides off what it touches.</summary>
        public BodyShape(float width, bool round) => (Width, Slack) = (Math.Clamp(width, Narrowest, Widest), round ? Sliding : 0);

        /// <summary>Its width, in tiles.</summary>
        public float Width { get; }

        /// <summary>How far colliders may push it off the middles of tiles.</summary>
        public float Slack { get; }

        /// <summary>A body that needs as much room as any of some colliders, given by the sizes of their bounding boxes.</summary>
        /// <param name="space">The grid that they walk on.</param>
        /// <param name="colliders">With none, it is a round body of three quarters of a tile.</param>
        /// <param name="width">If above 0, the width in the engine's units, whatever theirs are.</param>
        public static BodyShape Of(GridSpace space, IEnumerable<(Vector3 Size, bool Round)> colliders, float width = 0)
        {
            Vector3 normal = Vector3.Cross(space.Right, space.Down);
            float tile = normal.Length() / Math.Max(space.Right.Length(), space.Down.Length());
            var (widest, round) = (0f, true);
            foreach (var (size, isRound) in colliders)
            {
                Vector3 flat = size * (Vector3.One - Vector3.Abs(Vector3.Normalize(normal)));
                (widest, round) = (Math.Max(widest, Math.Max(flat.X, Math.Max(flat.Y, flat.Z))), round && isRound);
            }
            return new(width > 0 ? width / tile : widest > 0 ? widest / tile : Usual, round);
        }

        /// <summary>The mask of the 32 layers that stop any body on the layers <paramref name="own"/>. With no bodies, all do.</summary>
        public static int LayersThatStop(IEnumerable<int> own, Func<int, int, bool> ignores)
        {
            int? mask = null;
            foreach (int body in new HashSet<int>(own))
            {
                for (int layer = 0; layer < 32; layer++)
                    mask = (mask ?? 0) | (ignores(body, layer) ? 0 : 1 << layer);
            }
            return mask ?? ~0;
        }
    }
}
