#nullable enable
using System;
using System.Collections.Generic;
using Beliefpath.Hosting;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Beliefpath.Unity
{
    /// <summary>The map that a scene's agents walk. It is built when first needed, and freed when disabled.</summary>
    [AddComponentMenu("Beliefpath/World"), DefaultExecutionOrder(-100), DisallowMultipleComponent]
    public sealed class BeliefpathWorld : MonoBehaviour
    {
        [Tooltip("Where the tiles come from.")]
        public MapSource map = new();

        [Tooltip("Whether characters step diagonally too.")]
        public Moves moves = Moves.Eight;

        [Tooltip("How often agents perceive and plan. A crowd's units take at most one step a tick."), Min(1)]
        public float ticksPerSecond = 20;

        [Tooltip("How many expansions agents may spend on planning in one tick. 0 is unlimited."), Min(0)]
        public int planBudget;

        [Tooltip("Into how many jobs a tick is split. With 0, ticks and the build run on the main thread. No result depends on it."), Min(0)]
        public int jobs;

        // A large tile's collider reaches past its cell.
        const int TileReach = 4;
        static readonly List<BeliefpathWorld> Enabled = new();
        readonly List<BeliefpathPart> parts = new();
        readonly Dictionary<Topic, BeliefpathPart> named = new();
        readonly Dictionary<BeliefpathClass, ClassId> classes = new();
        readonly Dictionary<BeliefpathProfile, ProfileId> profiles = new();
        Stage? stage;
        MapReader? reader;
        Action<float>? watch;

        /// <summary>The first enabled world, which a part that names none joins. It is found even before it has woken.</summary>
        public static BeliefpathWorld? Main => Enabled.Count > 0 ? Enabled[0] : Array.Find(Scenery.All<BeliefpathWorld>(), world => world.enabled);

        /// <summary>The running world, with every enabled part in it.</summary>
        public Stage Stage
        {
            get
            {
                Stage running = stage ?? Build();
                BeliefpathPart.Waiting.Admit(this);
                return running;
            }
        }

        /// <summary>The whole C# API, for all that the components leave out.</summary>
        public World World => Stage.World;

        internal Stage? Running => stage != null && !stage.World.IsDisposed ? stage : null;

        /// <summary>The tile under a position.</summary>
        public Tile TileAt(Vector3 position) => Stage.Space.TileAt(position.ToNumerics());

        /// <summary>The middle of a tile.</summary>
        public Vector3 PositionOf(Tile tile) => Stage.Space.CenterOf(tile).ToUnity();

        /// <summary>Reads the map between two corners again, now. The world also follows painted tiles and colliders by itself, a little later.</summary>
        public void Resample(Vector3 corner, Vector3 opposite)
        {
            Stage running = Stage;
            if (reader == null)
                throw new InvalidOperationException("A text map cannot be sampled again: change it with World.Edit.");
            reader.NoteChange(running.Space.Around(corner.ToNumerics(), opposite.ToNumerics()));
            reader.Follow(running);
        }

        /// <summary>The handle of a class in this world. Adding one costs as much as building the world.</summary>
        public ClassId IdOf(BeliefpathClass? asset)
        {
            if (asset == null)
                return default;
            World world = World;
            return classes.TryGetValue(asset, out ClassId id) ? id : classes[asset] = world.AddClass(asset.ToDef());
        }

        /// <summary>The handle of a profile in this world.</summary>
        public ProfileId IdOf(BeliefpathProfile? asset)
        {
            if (asset == null)
                return default;
            Tastes tastes = Stage.Tastes;
            return profiles.TryGetValue(asset, out ProfileId id) ? id : profiles[asset] = tastes.AddProfile(asset.alpha, asset.tastes.ToArray());
        }

        /// <summary>Takes up the changes made to a profile during play.</summary>
        public void Refresh(BeliefpathProfile asset) => Stage.Tastes.SetProfile(IdOf(asset), asset.alpha, asset.tastes.ToArray());

        /// <summary>The component behind a gate, such as the one that an event names.</summary>
        public BeliefpathGate? GateOf(GateId gate) => PartOf(gate) as BeliefpathGate;

        internal BeliefpathPart? PartOf(Topic topic) => named.TryGetValue(topic, out BeliefpathPart part) ? part : null;

        internal void Add(BeliefpathPart part)
        {
            parts.Add(part);
            if (!part.Topic.Equals(default))
                named[part.Topic] = part;
        }

        internal void Remove(BeliefpathPart part)
        {
            parts.Remove(part);
            named.Remove(part.Topic);
        }

        void OnEnable()
        {
            if (Enabled.Contains(this))
                return;
            Enabled.Add(this);
            Tilemap.tilemapTileChanged += NoteTiles;
        }

        // One that was built while the scene still woke may have missed some of it.
        void Start()
        {
            if (stage != null)
                reader?.NoteChange(stage.Bounds);
        }

        void Update()
        {
            for (int index = parts.Count - 1; index >= 0; index--)
                parts[index].FollowWorld();
            Stage running = Stage;
            if (map.followColliders)
                watch?.Invoke(Time.unscaledDeltaTime);
            reader?.Follow(running);
            running.Update(Time.deltaTime);
        }

        void OnDisable()
        {
            Enabled.Remove(this);
            Tilemap.tilemapTileChanged -= NoteTiles;
            stage?.Dispose();
            (stage, reader, watch) = (null, null, null);
            foreach (BeliefpathPart part in parts)
                part.Evict();
            parts.Clear();
            named.Clear();
            classes.Clear();
            profiles.Clear();
        }

        // Another script may have used it between OnDisable and here.
        void OnDestroy() => OnDisable();

        void NoteTiles(Tilemap tilemap, Tilemap.SyncTile[] changed)
        {
            if (stage == null || reader == null || !(tilemap == map.walls || tilemap == map.floor || tilemap.TryGetComponent(out TilemapCollider2D _)))
                return;
            foreach (Tilemap.SyncTile each in changed)
            {
                Vector3Int cell = each.position;
                var (drawn, column) = (tilemap.CellToWorld(cell), tilemap.CellToWorld(new Vector3Int(cell.x, cell.y, map.Level)));
                reader.NoteChange(stage.Space.Around(drawn.ToNumerics(), column.ToNumerics()).Grown(TileReach));
            }
        }

        void OnDrawGizmosSelected()
        {
            if (Running is Stage running)
                StageGizmos.Draw(running, new DrawOptions { Borders = true });
        }

        Stage Build()
        {
            if (!Scenery.IsLive(this))
                throw new InvalidOperationException($"The world {name} is not running: it is disabled, or the game is not playing.");
            OnEnable();
            try
            {
                var def = new WorldDef { Moves = moves };
                GridSpace space = map.Space(transform.position);
                reader = map.from == MapKind.TextAsset ? null : map.Reader(space);
                World built = reader == null ? map.FromText(def) : jobs > 0 ? BuildJob.Run(reader.Read(), def) : new World(reader.Read(), def);
                stage = new Stage(built, space, ticksPerSecond);
                stage.World.SetPlanBudget(planBudget > 0 ? planBudget : null);
                watch = reader == null ? null : map.Watch(stage, reader);
                stage.Stepper = world => StepJob.Step(world, jobs);
                return stage;
            }
            catch
            {
                // One message in the console, not one each frame.
                enabled = false;
                throw;
            }
        }
    }
}
