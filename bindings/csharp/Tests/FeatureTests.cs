using System;
using System.IO;
using System.Linq;
using System.Numerics;
using System.Threading.Tasks;
using Beliefpath.Hosting;
using static Beliefpath.Tests.Check;
using static Beliefpath.Tests.Maps;
using static Beliefpath.Tests.Set;

namespace Beliefpath.Tests
{
    /// <summary>Features together, and the combinations that are refused.</summary>
    static class FeatureTests
    {
        [Test]
        static void AProfileKeepsABodyFromAnObjectOnEitherGround() => OnBothGrounds(set =>
        {
            _ = new ObjectPiece(set.Stage, new ObjectDef(default, Area.Disc(3)), At(12, 2), "spider");
            Actor timid = set.Add(new AgentDef(default) { Profile = set.Stage.Tastes.AddProfile(1, new[] { new Taste("spider", 50) }) }, At(2, 3)), bold = set.Add(2, 1);
            timid.Mover.SetDestination(At(22, 3));
            bold.Mover.SetDestination(At(22, 1));
            set.PlayUntilAllArrive(12);
            That(timid.Walked > 23 && bold.Walked < 21, $"they have walked {timid.Walked} and {bold.Walked}");
        });

        [Test]
        static void AStageStepsAlikeAsJobsOnEitherGround()
        {
            int rounds = 0;
            void AsJobs(WorldBase world)
            {
                for (int tasks = world.BeginStep(4); tasks > 0; tasks = world.ContinueStep(), rounds++)
                    Parallel.For(0, tasks, task => WorldBase.RunTask(world.Handle, task));
            }
            foreach (Func<Set> make in new Func<Set>[] { () => OnMesh(), OnTiles })
            {
                using Set plain = make(), split = make();
                if (split.Stage is MeshStage mesh)
                    mesh.Stepper = AsJobs;
                else
                    ((Stage)split.Stage).Stepper = AsJobs;
                rounds = 0;
                foreach (Set set in new[] { plain, split })
                {
                    foreach (int nth in Enumerable.Range(0, 40))
                        set.Add(1 + nth / 8 * 1.2f, 1 + nth % 8 * 1.2f).Mover.SetDestination(At(20, 6));
                    set.Play(1);
                }
                Equal((plain.Stage.World.StateHash, true), (split.Stage.World.StateHash, rounds > 0));
            }
        }

        [Test]
        static void ALevelThatTheCommandHasBakedIsLoaded()
        {
            string file = Path.Combine(Host.EmptyFolder("baked"), "keep.world");
            TestbedTests.Command($"bake examples/levels/keep.tmx --doors Door --out {file}");
            using World world = World.Load(File.ReadAllBytes(file));
            Equal((4, PlanStatus.Complete), (world.Doors().Count, world.Path((2, 2), (18, 11)).Status));
        }

        [Test]
        static void ClosableBordersRefuseFogAndSecretEdits()
        {
            using var world = new World(Terrain.FromRows("....."), new WorldDef { ClosableBorders = true });
            Throws<BeliefpathException>(() => world.AddAgent(new AgentDef(West) { Fog = true }), "closable_borders");
            Throws<BeliefpathException>(() => world.EditSecretly(new[] { Edit.Wall(Top) }), "closable_borders");
        }

        [Test]
        static void WhatDoesNotGoTogetherIsRefusedWithItsCause()
        {
            using World world = Ring();
            using MeshWorld mesh = MeshTests.Yard();
            AgentId local = world.AddAgent(new AgentDef(West) { Drive = Drive.Host });
            BeliefsId team = world.Agent(local).Beliefs;
            Throws<BeliefpathException>(() => world.AddAgent(new AgentDef(East) { Fog = true, Beliefs = team }), "must agree on fog");
            Throws<BeliefpathException>(() => world.AddClass(new ClassDef { Body = 0.3f, Size = 3 }), "cannot have a size of 3");
            Throws<BeliefpathException>(() => world.SetWishedVelocity(local, Vector2.UnitX), "has no body");
            Throws<BeliefpathException>(() => mesh.LoadBeliefs(world.SaveBeliefs(team)), "saved on tiles");
        }
    }
}
