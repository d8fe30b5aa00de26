using System.Linq;
using static Beliefpath.Tests.Check;
using static Beliefpath.Tests.Maps;

namespace Beliefpath.Tests
{
    /// <summary>Trying again, arriving in sight, and saying why not.</summary>
    static class SenseTests
    {
        static World Corridor() => new(new Terrain(7, 1));

        [Test]
        static void AnAgentLooksAgainUnlessItsMemoryIsUnlimited()
        {
            foreach (var (memory, end) in new (long?, Status)[] { (null, Status.Arrived), (AgentDef.Unlimited, Status.Unreachable) })
            {
                using World world = Corridor();
                GateId door = world.AddDoor(DoorDef.Closed(Top));
                AgentId guard = world.AddAgent(new AgentDef(West) { Perception = Perception.Host, Memory = memory });
                Equal((memory, (int?)0), (world.AgentDef(guard).Memory, world.AgentDef(guard).MaxPlans));
                world.GoTo(guard, East);
                world.Run(20);
                Equal(Mistake.KnowsShut, world.Explain(guard).Single().Mistake);
                world.Open(door);
                world.Run(500);
                Equal(Status.Unreachable, world.Agent(guard).Status);
                world.Run(100);
                Equal(end, world.Agent(guard).Status);
            }
        }

        [Test]
        static void WithinNeedsSightUnlessItGoesThroughWalls()
        {
            foreach (var (throughWalls, cost) in new[] { (false, 4d), (true, 0d) })
            {
                using World world = Ring();
                Equal(cost, world.Plan(new Query((2, 0), (2, 2)) { Within = 2, ThroughWalls = throughWalls }).Cost);
                AgentId archer = world.AddAgent(new AgentDef((2, 0)));
                world.Order(archer, Order.GoTo((2, 2)).Within(2).ThroughWalls(throughWalls));
                world.Run(10);
                Equal((Status.Arrived, cost), (world.Agent(archer).Status, world.Agent(archer).Walked));
            }
        }

        [Test]
        static void AStartDeepInsideAWallIsWalledIn()
        {
            using var world = new World(Terrain.FromRows("############."));
            Equal(Reason.WalledIn, world.Plan(new Query((0, 0), (12, 0))).Reason);
        }

        [Test]
        static void ASightingSaysHowItWasLearnedAndWhetherThePlaceWasEmpty()
        {
            using World world = Corridor();
            AgentId Blind(Tile at) => world.AddAgent(new AgentDef(at) { Perception = Perception.Host });
            AgentId hound = Blind(West), friend = Blind(West), fox = Blind(East);
            Sighting Of(AgentId agent) => world.Sighting(world.Agent(agent).Beliefs, fox)!.Value;
            That(world.Sighting(world.Agent(hound).Beliefs, fox) == null);
            world.BelieveAt(world.Agent(hound).Beliefs, fox, (2, 0));
            Equal((new Tile(2, 0), Source.Planted, false), (Of(hound).At, Of(hound).Source, Of(hound).Gone));
            world.Order(hound, Order.Chase(fox));
            world.Run(10);
            world.Tell(hound, friend);
            Equal((Source.Told, hound, true), (Of(friend).Source, Of(friend).Teller, Of(friend).Gone));
        }
    }
}
