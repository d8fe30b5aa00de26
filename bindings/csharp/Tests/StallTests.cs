using System;
using System.Linq;
using System.Numerics;
using Beliefpath.Hosting;
using static Beliefpath.Tests.Check;
using static Beliefpath.Tests.Set;

namespace Beliefpath.Tests
{
    /// <summary>A body that the game's physics holds up on something that the world does not know of.</summary>
    static class StallTests
    {
        static readonly Vector3 Goal = At(20, 10);

        // Its patience is two seconds.
        static Actor Guard(Set set, Movement movement = Movement.Manual)
        {
            Actor guard = set.Add(new AgentDef(default) { Patience = 40 }, At(3, 10), movement);
            guard.Mover.SetDestination(Goal);
            return guard;
        }

        static Action Physics(Actor actor, float wall = 6) => () =>
        {
            Vector3 next = actor.Position + (actor.Mover.Movement == Movement.Manual ? actor.Mover.SafeVelocity * Frame : default);
            actor.Position = new Vector3(Math.Min(next.X, wall), next.Y, next.Z);
        };

        static int Count(Actor actor, EventKind kind) => actor.Heard.Count(it => it == kind);

        [Test]
        static void ItIsBlockedAfterItsPatienceAndUntilItGetsOn()
        {
            foreach (Movement movement in new[] { Movement.Manual, Movement.Glide })
            {
                OnBothGrounds(set =>
                {
                    Actor guard = Guard(set, movement);
                    Near(3, set.PlayUntil(() => guard.Mover.Status == Status.Blocked, 5, Physics(guard)), within: 0.4);
                    set.Play(5, Physics(guard));
                    Equal((Status.Blocked, 1), (guard.Mover.Status, Count(guard, EventKind.Blocked)));
                    set.PlayUntil(() => guard.Mover.Status == Status.Moving, 0.6f, Physics(guard, wall: 99));
                    set.PlayUntilAllArrive(8, Physics(guard, wall: 99));
                });
            }
        }

        [Test]
        static void ItsPatrolSkipsAStopThatItIsKeptFrom() => OnBothGrounds(set =>
        {
            Actor guard = Guard(set);
            guard.Mover.Patrol(new[] { Goal, At(2.5f, 5.5f) });
            set.PlayUntil(() => guard.Heard.Contains(EventKind.Visited), 8, Physics(guard));
            Equal((1, 1), (Count(guard, EventKind.Blocked), Count(guard, EventKind.Skipped)));
        });

        [Test]
        static void OneThatIsToldToStandOrIsSlowIsNotBlocked()
        {
            (Movement, Action<Actor>)[] scripts =
            {
                (Movement.Manual, it => it.Mover.IsStopped = true),
                (Movement.Manual, it => it.Mover.WishedVelocity = Vector3.Zero),
                (Movement.Manual, it => it.Mover.WishedVelocity = At(0.05f, 0)),
                (Movement.Glide, it => it.Mover.SetVelocity(default)),
            };
            foreach (var (movement, script) in scripts)
            {
                OnBothGrounds(set =>
                {
                    Actor guard = Guard(set, movement);
                    set.Play(7, Physics(guard) + (() => script(guard)));
                    Equal((Status.Moving, 0), (guard.Mover.Status, Count(guard, EventKind.Blocked)));
                });
            }
        }

        [Test]
        static void OneThatTheLibraryTakesBackIsLetGo() => OnBothGrounds(set =>
        {
            Actor guard = Guard(set, Movement.Glide);
            set.PlayUntil(() => guard.Mover.Status == Status.Blocked, 5, Physics(guard));
            guard.Mover.IsStopped = true;
            set.Play(2);
            Equal(Status.Moving, guard.Mover.Status);
        });

        [Test]
        static void OneThatWasSavedBlockedGetsOn() => OnBothGrounds(set =>
        {
            Actor guard = Guard(set);
            set.PlayUntil(() => guard.Mover.Status == Status.Blocked, 5, Physics(guard));
            StageSave save = StageSave.Read(StageSave.Write(set.Stage, new[] { new SavedPiece { Name = "guard", Piece = guard.Mover } }), set.Stage);
            using var loaded = new Set(save.Stage) { Actors = { guard } };
            guard.Take((BodyMover)save.Claim("guard", _ => true)!.Value.Piece);
            loaded.Play(1, Physics(guard));
            Equal(Status.Blocked, guard.Mover.Status);
            loaded.PlayUntil(() => guard.Mover.Status == Status.Moving, 0.6f, Physics(guard, wall: 99));
        });
    }
}
