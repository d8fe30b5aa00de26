#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>
    /// Notices colliders that come, go or are put elsewhere, in an engine that does not announce them. It goes round
    /// them a few at a time and makes no garbage. One that moves is reported once it rests, since reading a map is dear.
    /// </summary>
    /// <typeparam name="TCollider">The engine's colliders.</typeparam>
    public sealed class ColliderWatch<TCollider> where TCollider : class
    {
        const float SecondsARound = 0.2f;
        const int MostAFrame = 128;
        readonly Action<List<TCollider>> list;
        readonly Func<TCollider, (Vector3 Low, Vector3 High)?> boxOf;
        readonly Action<Vector3, Vector3> report;
        readonly List<TCollider> round = new();
        Dictionary<TCollider, Trace> known = new(), met = new();
        int next;
        float wait;

        /// <summary>Takes the colliders as they are now for already read.</summary>
        /// <param name="list">Fills a list with the colliders on the map.</param>
        /// <param name="boxOf">The box round one, or null if it is no wall or has been destroyed.</param>
        /// <param name="report">Takes two corners of a change.</param>
        public ColliderWatch(Action<List<TCollider>> list, Func<TCollider, (Vector3 Low, Vector3 High)?> boxOf, Action<Vector3, Vector3> report)
        {
            (this.list, this.boxOf, this.report) = (list, boxOf, report);
            list(round);
            foreach (TCollider collider in round)
            {
                if (boxOf(collider) is { } box)
                    known[collider] = new Trace { Box = box, Swept = box };
            }
            round.Clear();
        }

        /// <summary>One frame, of so many <paramref name="seconds"/>.</summary>
        public void Update(float seconds)
        {
            wait -= seconds;
            if (round.Count == 0)
            {
                if (wait > 0)
                    return;
                wait = SecondsARound;
                list(round);
            }
            for (int end = Math.Min(next + MostAFrame, round.Count); next < end; next++)
                Check(round[next]);
            if (next < round.Count)
                return;

            foreach (Trace gone in known.Values)
                report(gone.Swept.Low, gone.Swept.High);
            known.Clear();
            round.Clear();
            (known, met, next) = (met, known, 0);
        }

        void Check(TCollider collider)
        {
            if (met.ContainsKey(collider) || boxOf(collider) is not { } box)
                return;
            if (!known.Remove(collider, out Trace was))
            {
                met[collider] = new Trace { Box = box, Swept = box, IsDue = true };
            }
            else if (box != was.Box)
            {
                met[collider] = new Trace { Box = box, Swept = (Vector3.Min(box.Low, was.Swept.Low), Vector3.Max(box.High, was.Swept.High)), IsDue = true };
            }
            else
            {
                met[collider] = new Trace { Box = box, Swept = box };
                if (was.IsDue)
                    report(was.Swept.Low, was.Swept.High);
            }
        }

        struct Trace
        {
            // Another change may have had it read anywhere on its way, so all that it has swept is read again.
            public (Vector3 Low, Vector3 High) Box, Swept;
            public bool IsDue;
        }
    }
}
