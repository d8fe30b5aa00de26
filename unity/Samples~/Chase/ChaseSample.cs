#nullable enable
using Beliefpath.Unity;
using UnityEngine;

namespace Beliefpath.Samples
{
    /// <summary>
    /// The player has barred a door, and three guards each go by what they know. Add it to an empty object and
    /// press Play. Select a guard to see its beliefs in the Scene view.
    /// </summary>
    public sealed class ChaseSample : MonoBehaviour
    {
        static readonly Color Stone = new(0.15f, 0.16f, 0.2f, 1), Sand = new(0.8f, 0.78f, 0.72f, 1);
        static readonly Color Barred = new(0.85f, 0.2f, 0.15f, 1), Free = new(0.3f, 0.75f, 0.35f, 1);
        static readonly Color[] Coats = { new(0.6f, 0.3f, 0.8f, 1), new(0.15f, 0.45f, 0.9f, 1), new(1, 0.55f, 0.1f, 1) };
        static readonly string[] CoatNames = { "Purple", "Blue", "Orange" };

        readonly BeliefpathAgent[] guards = new BeliefpathAgent[ChaseLevel.Guards.Length];
        readonly string[] news = new string[ChaseLevel.Guards.Length];
        readonly SampleBar bar = new();
        BeliefpathWorld world = null!;
        BeliefpathDoor door = null!;
        Sprite square = null!;

        void Start()
        {
            int side = Texture2D.whiteTexture.width;
            square = Sprite.Create(Texture2D.whiteTexture, new Rect(0, 0, side, side), new Vector2(0.5f, 0.5f), side);

            world = gameObject.AddComponent<BeliefpathWorld>();
            world.map.from = MapKind.TextAsset;
            world.map.plane = GridPlane.XY;
            world.map.text = new TextAsset(string.Join("\n", ChaseLevel.Rows));
            TileBounds bounds = world.World.Bounds;
            foreach (Tile tile in bounds.ToArray())
                Block("Tile", tile, world.World.Tile(tile).Ground.IsWall ? Stone : Sand, 1, 0);
            Aim(world.PositionOf((bounds.Width / 2, bounds.Height / 2)), bounds.Width * 0.4f);

            Block("Player", ChaseLevel.Player, Free, 0.7f, 1);
            door = Block("the door", ChaseLevel.Door, Barred, 1, 1).AddComponent<BeliefpathDoor>();
            door.startsOpen = false;
            for (int index = 0; index < guards.Length; index++)
                AddGuard(index);
            SendGuards();
            bar.Add(() => "Again", SendGuards);
            bar.Add(() => door.isOpen ? "Bar the door" : "Open the door", SwingDoor);
            useGUILayout = false;
        }

        void Update() => bar.Update();

        void OnGUI()
        {
            bar.Draw();
            for (int index = 0; index < news.Length; index++)
                GUI.Label(new Rect(4, ButtonRow.Height * (index + 1), Screen.width, ButtonRow.Height), news[index]);
        }

        void SwingDoor()
        {
            door.isOpen = !door.isOpen;
            door.GetComponent<SpriteRenderer>().color = door.isOpen ? Free : Barred;
        }

        void AddGuard(int index)
        {
            var (title, at, omniscient) = ChaseLevel.Guards[index];
            var guard = guards[index] = Block(title, at, Coats[index], 0.7f, 2).AddComponent<BeliefpathAgent>();
            (guard.omniscient, guard.sight, guard.stoppingDistance) = (omniscient, ChaseLevel.Sight, 1);
            guard.onSurprised.AddListener(_ => Say(index, "finds the door barred, and turns back"));
        }

        void SendGuards()
        {
            for (int index = 0; index < guards.Length; index++)
            {
                guards[index].Warp(world.PositionOf(ChaseLevel.Guards[index].At));
                world.World.ForgetAll(guards[index].Beliefs);
                guards[index].SetDestination(world.PositionOf(ChaseLevel.Player));
                Say(index, "sets off");
            }
        }

        void Say(int index, string what) => news[index] = $"{CoatNames[index]}: {guards[index].name} {what}.";

        GameObject Block(string title, Tile at, Color color, float size, int order)
        {
            var block = new GameObject(title);
            block.transform.SetParent(transform);
            block.transform.position = world.PositionOf(at);
            block.transform.localScale = new Vector3(size, size, 1);
            var look = block.AddComponent<SpriteRenderer>();
            (look.sprite, look.color, look.sortingOrder) = (square, color, order);
            return block;
        }

        static void Aim(Vector3 middle, float halfHeight)
        {
            Camera view = Camera.main != null ? Camera.main : new GameObject("Camera").AddComponent<Camera>();
            (view.orthographic, view.orthographicSize) = (true, halfHeight);
            view.transform.position = middle + new Vector3(0, 0, -10);
        }
    }
}
