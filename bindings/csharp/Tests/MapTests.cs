using System;
using System.Collections.Generic;
using System.Linq;
using System.Numerics;
using Beliefpath.Hosting;
using static Beliefpath.Tests.Check;

namespace Beliefpath.Tests
{
    /// <summary>How the Unity components turn tiles, colliders and boxes into a map, without Unity.</summary>
    static class MapTests
    {
        static readonly GridSpace Flat = new(Vector3.Zero, Vector3.UnitX, Vector3.UnitY);
        static readonly BodyShape Ball = new(0.75f, round: true);
        static readonly Ground Water = new(3, kind: 1);

        static Vector3[] Box(float left, float top, float right, float bottom) =>
            new Vector3[] { new(left, top, 0), new(right, top, 0), new(right, bottom, 0), new(left, bottom, 0) };

        static string Rows(World world) => string.Join("/", world.Bounds.ToArray().GroupBy(tile => tile.Y)
            .Select(row => string.Concat(row.Select(tile => world.Tile(tile).Ground is var it && it.IsWall ? '#' : it.Kind == 1 ? '~' : '.'))));

        static string FencesOf(World world) => string.Join(" ", world.Fences().Select(fence => $"{fence.A}{(fence.State == FenceState.Opaque ? '|' : ':')}{fence.B}"));

        static World Read(int width, int height, Action<Survey> add, Func<Tile, Painted>? paint = null, GridSpace? space = null) =>
            new(new MapReader(space ?? Flat, new TileBounds(default, width, height), Ball, survey =>
            {
                add(survey);
                return paint ?? (_ => new Painted(Ground.Floor));
            }).Read());

        [Test]
        static void ACompositeOfOutlinesIsSolidRoundItsRooms()
        {
            using World world = Read(6, 4, survey => survey.AddOutlines(new[] { Box(0, 0, 6, 4), Box(1, 1, 3, 3) }));
            Equal(("######/#..###/#..###/######", ""), (Rows(world), FencesOf(world)));
        }

        [Test]
        static void AThinWallIsAFenceThatPathsGoRound()
        {
            using World world = Read(2, 2, survey => survey.AddLine(new Vector3[] { new(1, 0, 0), new(1, 1, 0) }, 0.1f));
            Equal(("../..", "(0, 0)|(1, 0)", 3.0), (Rows(world), FencesOf(world), world.Path((0, 0), (1, 0)).Cost));
        }

        [Test]
        static void ARuleBeatsItsOwnTilesColliderButNoOther()
        {
            (Ground?, bool) bare = (null, false), shaped = (null, true);
            Painted[] row =
            {
                Painted.Of(bare, bare), Painted.Of(null, null), Painted.Of(shaped, null), Painted.Of(null, bare),
                Painted.Of(null, (Water, true)), Painted.Of(null, (Water, false)), Painted.Of(shaped, (Water, true)), Painted.Of((Water, true), null),
            };
            using World free = Read(8, 1, _ => { }, tile => row[tile.X]), covered = Read(8, 1, survey => survey.AddPolygon(Box(0, 0, 8, 1)), tile => row[tile.X]);
            Equal(("###.~~~~", "####~##~"), (Rows(free), Rows(covered)));

            using World railing = Read(2, 1, survey => survey.AddPolygon(Box(1, 0, 1.1f, 1)), tile => Painted.Of(tile.X == 1 ? (Ground.Floor, true) : null, bare));
            Equal("(0, 0):(1, 0)", FencesOf(railing));
        }

        [Test]
        static void FollowingChangesGivesTheMapOfAFreshReading()
        {
            var (random, bounds, fenceCount) = (new Random(1), new TileBounds((-3, -3), 14, 14), 0);
            var (shapes, rocks) = (new Dictionary<Tile, Vector3[]>(), new HashSet<Tile>());
            MapReader Reader() => new(Flat, bounds, Ball, survey =>
            {
                foreach (Vector3[] shape in shapes.Values)
                    survey.AddPolygon(shape);
                return tile => new Painted(rocks.Contains(tile) ? Ground.Wall : Ground.Floor);
            });
            MapReader reader = Reader();
            using var stage = new Stage(new World(reader.Read()), Flat, 20);
            for (int round = 0; round < 400; round++)
            {
                var (x, y) = bounds.Grown(1)[random.Next(bounds.Grown(1).Area)];
                float Side() => random.Next(3) == 0 ? 1 : 0.1f;
                if (round % 8 == 0)
                    rocks.SymmetricExceptWith(new Tile[] { (x, y) });
                else if (!shapes.Remove((x, y)))
                    shapes[(x, y)] = Box(x, y, x + Side(), y + Side());
                reader.NoteChange(new TileBounds((x, y), 1, 1));
                reader.Follow(stage);
                using var fresh = new World(Reader().Read());
                Equal((round, Rows(fresh), FencesOf(fresh)), (round, Rows(stage.World), FencesOf(stage.World)));
                fenceCount += fresh.Fences().Count(fence => fence.State == FenceState.Transparent);
            }
            That(fenceCount > 400, "there were posts");
        }

        [Test]
        static void FollowingAChangeKeepsAScriptsOwnEdits()
        {
            bool built = false;
            var reader = new MapReader(Flat, new TileBounds(default, 4, 1), Ball, _ => tile => new Painted(built && tile.X == 0 ? Ground.Wall : Ground.Floor));
            using var stage = new Stage(new World(reader.Read()), Flat, 20);
            stage.World.Edit(Edit.Wall((1, 0)));
            stage.World.SetFences(new[] { new Fence((2, 0), (3, 0)) });
            built = true;
            reader.NoteChange(new TileBounds((99, 0), 1, 1));
            reader.Follow(stage);
            Equal(".#..", Rows(stage.World));
            reader.NoteChange(stage.Bounds);
            reader.Follow(stage);
            Equal(("##..", "(2, 0)|(3, 0)"), (Rows(stage.World), FencesOf(stage.World)));
        }

        [Test]
        static void TheMapFollowsCollidersThatComeGoAndRestElsewhere()
        {
            Solid crate = new() { Low = new(0, 0, 0), High = new(1, 1, 0) }, pillar = new() { Low = new(9, 0, 0), High = new(10, 1, 0) };
            List<Solid> solids = Enumerable.Range(0, 300).Select(_ => new Solid { Low = new(11, 0, 0), High = new(12, 1, 0) }).Append(crate).ToList();
            int readings = 0;
            var reader = new MapReader(Flat, new TileBounds(default, 12, 1), Ball, survey =>
            {
                readings++;
                solids.ForEach(it => survey.AddPolygon(Box(it.Low.X, it.Low.Y, it.High.X, it.High.Y)));
                return _ => new Painted(Ground.Floor);
            });
            using var stage = new Stage(new World(reader.Read()), Flat, 20);
            var watch = new ColliderWatch<Solid>(found => found.AddRange(solids), it => (it.Low, it.High), (a, b) => reader.NoteChange(Flat.Around(a, b)));
            (string, int) AfterASecond(Action? eachFrame = null)
            {
                for (int frame = 0; frame < 64; frame++)
                {
                    eachFrame?.Invoke();
                    watch.Update(1f / 64);
                    reader.Follow(stage);
                }
                return (Rows(stage.World), readings);
            }
            Equal(("#..........#", 1), AfterASecond());
            solids.Add(pillar);
            Equal(("#........#.#", 2), AfterASecond());
            Equal(("#........#.#", 2), AfterASecond(() => (crate.Low.X, crate.High.X) = (crate.Low.X + 5f / 64, crate.High.X + 5f / 64)));
            Equal((".....#...#.#", 3), AfterASecond());
            solids.Remove(pillar);
            Equal((".....#.....#", 4), AfterASecond());
        }

        [Test]
        static void ALayerStopsPathsIfItStopsAnyBody()
        {
            static int For(params int[] bodies) => BodyShape.LayersThatStop(bodies, (body, layer) => layer == 31 || (body == 1 && layer == 4));
            Equal((~0, int.MaxValue - 16, int.MaxValue), (For(), For(1), For(1, 2)));
        }

        /// <summary>A box along the axes. A mesh is only its faces, which look outwards, or inwards for a room.</summary>
        sealed class Solid
        {
            public Vector3 Low, High;
            public bool IsMesh, IsRoom;

            public bool Holds(Vector3 point) => Vector3.Clamp(point, Low, High) == point;
        }

        sealed class Boxes : Physics3D<Solid>
        {
            readonly Solid[] solids;

            public Boxes(GridSpace space, params Solid[] solids) : base(space, 0.25f, 1.8f) => this.solids = solids;

            public int Overlaps { get; private set; }

            protected override Solid? Overlap(Vector3 center, Vector3 right, Vector3 up, Vector3 down)
            {
                Overlaps++;
                Vector3 half = Vector3.Abs(right + up + down) / 2, low = center - half, high = center + half;
                return Array.Find(solids, it => it.Holds(Vector3.Clamp(it.Low, low, high)) && !(it.IsMesh && it.Holds(low) && it.Holds(high)));
            }

            protected override bool Holds(Solid solid, Vector3 point) => !solid.IsMesh && solid.Holds(point);

            protected override Solid? FirstMesh(Vector3 from, Vector3 direction) =>
                solids.Where(it => float.IsFinite(Distance(it, from, direction, it.IsMesh))).OrderBy(it => Distance(it, from, direction, it.IsMesh))
                    .FirstOrDefault() is { IsMesh: true } first ? first : null;

            protected override float Distance(Solid it, Vector3 from, Vector3 direction, bool backs) =>
                new[] { it.Low, it.High }.Select(corner => Vector3.Dot(corner - from, direction)).OrderBy(way => way)
                    .Where((way, nth) => way > 0 && it.Holds(from + direction * (way + (nth == 0 ? 1e-3f : -1e-3f))) && (backs || (nth == 0) != it.IsRoom))
                    .Append(float.PositiveInfinity).First();
        }

        [Test]
        static void AHollowMeshIsSolidButARoomIsNot()
        {
            var space = GridSpace.XZ(Vector3.Zero, 1);
            var physics = new Boxes(
                space,
                new Solid { Low = new(0, 0, -3), High = new(3, 3, 0), IsMesh = true },
                new Solid { Low = new(4, 0, -3), High = new(6, 3, 0), IsMesh = true, IsRoom = true },
                new Solid { Low = new(-9, -1, -9), High = new(9, 0.2f, 9) },
                new Solid { Low = new(-9, 2, -9), High = new(9, 2.5f, 9) },
                new Solid { Low = new(6, 0, -1), High = new(7, 0.5f, 0) });
            using World world = Read(7, 3, survey => survey.Probe(physics.Answer), space: space);
            Equal("###...#/###..../###....", Rows(world));
            Equal("(3, 0)|(4, 0) (3, 1)|(4, 1) (5, 1)|(6, 1) (3, 2)|(4, 2) (5, 2)|(6, 2)", FencesOf(world));
        }

        [Test]
        static void HollowMeshesThatTouchOrHoldEachOtherAreSolid()
        {
            var space = GridSpace.XZ(Vector3.Zero, 1);
            IEnumerable<Solid> blocks = new TileBounds(default, 3, 3).ToArray().OrderBy(tile => tile == (1, 1))
                .Select(tile => new Solid { Low = new(tile.X, 0, -tile.Y - 1), High = new(tile.X + 1, 3, -tile.Y), IsMesh = true })
                .Append(new Solid { Low = new(4, 0, -3), High = new(7, 3, 0), IsMesh = true })
                .Append(new Solid { Low = new(5, 0, -2), High = new(6, 3, -1) });
            using World world = Read(7, 3, survey => survey.Probe(new Boxes(space, blocks.ToArray()).Answer), space: space);
            Equal(("###.###/###.###/###.###", ""), (Rows(world), FencesOf(world)));
        }

        [Test]
        static void ALargeSolidCostsProbesOnlyAlongItsRim()
        {
            var space = GridSpace.XZ(Vector3.Zero, 1);
            var physics = new Boxes(space, new Solid { Low = new(10, 0, -110), High = new(110, 3, -10) });
            using World world = Read(120, 120, survey => survey.Probe(physics.Answer), space: space);
            Equal(100 * 100, Rows(world).Count(letter => letter == '#'));
            That(physics.Overlaps < 400 * 40, $"{physics.Overlaps} probes are few for a rim of 400 tiles");
        }

        static TileLayer IsometricLayer(Vector3 offset, params (int X, int Y, int Z)[] painted) => new(
            new TileBounds((-1, 0), 3, 2), -1, 5, (x, y, z) => painted.Contains((x, y, z)),
            (x, y, z) => offset + new Vector3((x - y) / 2f, (x + y + z) / 4f, z));

        [Test]
        static void EveryLevelOfZIsRead()
        {
            TileLayer floor = IsometricLayer(default, (0, 0, 2), (1, 0, 2), (1, 0, 3));
            GridSpace map = floor.SpaceAt(floor.GroundLevel());
            Equal(new Tile(0, -1), map.TileAt(new Vector3(0, 0.75f, 0)));
            Equal(GridSpace.Flip(new TileBounds((-1, 0), 3, 2)), floor.BoundsOn(map, map));
            Same(new (int, int, int)?[] { null, (0, 0, 2), (1, 0, 3) }, new[] { -1, 0, 1 }.Select(x => floor.TopAt((x, -1), map, map)));
        }

        [Test]
        static void ALayerWithAnOffsetIsReadWhereItLies()
        {
            GridSpace map = IsometricLayer(default).SpaceAt(0);
            foreach (var (offset, shift) in new[] { (new Vector3(2, 1, 0), 4), (new Vector3(0, 0.25f, 0), 0) })
            {
                TileLayer walls = IsometricLayer(offset, (0, 0, 0));
                TileBounds bounds = walls.BoundsOn(map, walls.SpaceAt(0));
                Equal(new TileBounds((shift - 1, -2), 3, 2), bounds);
                Same(new Tile[] { (shift, -1) }, bounds.ToArray().Where(tile => walls.TopAt(tile, map, walls.SpaceAt(0)) != null));
            }
        }

        [Test]
        static void TwoCornersOnAnIsometricGridCoverAllBetweenThem()
        {
            GridSpace map = IsometricLayer(default).SpaceAt(0);
            That(map.Around(new(-2, -1, 0), new(2, 1, 0)).Contains(map.TileAt(new(-1.9f, 0.9f, 0))), "the other corners count");
        }

        [Test]
        static void TheBodyIsTheWidestAgentsOnTheMap()
        {
            var space = GridSpace.XZ(Vector3.Zero, 2);
            (float, float) Of(float width, params (Vector3, bool)[] colliders) => BodyShape.Of(space, colliders, width) is var it ? (it.Width, it.Slack) : default;
            Equal((0.75f, 0.125f), Of(0));
            Equal((0.5f, 0.125f), Of(0, (new(1, 9, 1), true)));
            Equal((0.9f, 0f), Of(0, (new(1, 2, 1), false), (new(1, 2, 5), true)));
            Equal((0.25f, 0.125f), Of(0.5f, (new(1, 9, 1), true)));
        }

        static Slab SlabAt(float x, float y, float width, float height) => new(new(x, y, 0), new(width, 0, 0), new(0, height, 0), new(0, 0, 3));

        [Test]
        static void AThinDoorOnAGridLineLiesOnEdges()
        {
            var bounds = new TileBounds(default, 4, 4);
            DoorDef thin = SlabAt(2.1f, 2, 0.2f, 2).Door(Flat, bounds), middle = SlabAt(2.5f, 2, 0.2f, 2).Door(Flat, bounds);
            Same(new (Tile, Tile)[] { ((1, 1), (2, 1)), ((1, 2), (2, 2)) }, thin.Between.Select(edge => (edge.A, edge.B)));
            Same(new Tile[] { (2, 1), (2, 2) }, middle.Tiles);
            Same(new Tile[] { (1, 1), (2, 1) }, SlabAt(2, 1.5f, 1, 1).Door(Flat, bounds).Tiles);

            using var world = new World(Terrain.FromRows("####", "....", "....", "####"));
            world.Close(world.AddDoor(thin));
            Equal((false, true), (world.CanReach(new Query((0, 1), (3, 1))), world.CanReach(new Query((3, 1), (2, 1)))));
        }

        [Test]
        static void AnObstacleFollowsItsBoxAsItTurnsAndMoves()
        {
            using var stage = new Stage(new World(new Terrain(5, 5)), Flat, 20);
            var table = new Obstacle(stage, SlabAt(2.5f, 2.5f, 3, 1));
            (bool IsNew, bool HasWay) After(Slab slab)
            {
                GateId before = table.Id;
                table.Follow(slab);
                return (table.Id != before, stage.World.CanReach(new Query((0, 1), (4, 1))));
            }
            Equal((false, true), After(SlabAt(2.52f, 2.5f, 3, 1)));
            Equal((true, false), After(SlabAt(2.5f, 2.5f, 1, 5)));
            Equal((false, false), After(SlabAt(20, 2.5f, 1, 5)));
            Equal((true, false), After(SlabAt(2, 2.5f, 0.1f, 5)));
            That(stage.World.Gate(table.Id).OnEdges, "a thin one lies on edges");
            stage.World.SetGateState(table.Id, GateState.Open);
            Equal((true, true), After(SlabAt(3.5f, 2.5f, 1, 5)));
        }

        [Test]
        static void AFenceAtAnyAngleLeavesNoGap()
        {
            for (float angle = 0.1f; angle < 6.3f; angle += 0.2f)
            {
                using var stage = new Stage(new World(new Terrain(12, 12)), Flat, 20);
                Vector3 middle = new(6.2f, 5.9f, 0), along = new(MathF.Cos(angle), MathF.Sin(angle), 0), across = new(-along.Y, along.X, 0);
                Edge[] edges = new Slab(middle, across / 10, along * 30, Vector3.UnitZ * 40).Edges(Flat, stage.Bounds);
                stage.Fences.Replace(default, edges.Select(edge => new Fence(edge.A, edge.B)).ToArray());
                bool Joins(Vector3 a, Vector3 b) => stage.World.CanReach(new Query(Flat.TileAt(middle + a), Flat.TileAt(middle + b)));
                Equal((angle, false, true), (angle, Joins(across * 3, -across * 3), Joins(across * 2 + along * 3, across * 2 - along * 3)));
            }
        }

        [Test]
        static void AnEdgeIsFreeOnceItsLastOwnerHasLeft()
        {
            Fence[] glass = { new((0, 0), (1, 0), FenceState.Transparent) }, boards = { new((1, 0), (0, 0)) };
            Fence[] doorway = Fences.Doorway(new[] { new Edge((0, 0), (1, 0)) });
            using var stage = new Stage(new World(new Terrain(2, 1).WithFences(glass)), Flat, 20);
            FenceState After(Fence[]? gone, Fence[]? come)
            {
                stage.Fences.Replace(gone, come);
                return stage.World.FenceBetween((0, 0), (1, 0));
            }
            After(null, boards);
            After(null, boards);
            Same(
                new[] { FenceState.Opaque, FenceState.Transparent, FenceState.Absent, FenceState.Transparent },
                new[] { After(boards, null), After(boards, null), After(null, doorway), After(doorway, null) });
        }
    }
}
