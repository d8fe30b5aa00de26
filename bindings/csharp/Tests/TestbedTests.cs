using System;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using Beliefpath.Samples;
using static Beliefpath.Tests.Check;

namespace Beliefpath.Tests
{
    static class TestbedTests
    {
        public static string Command(string arguments)
        {
            string command = Environment.GetEnvironmentVariable("BELIEFPATH_COMMAND") ?? throw new SkippedException("BELIEFPATH_COMMAND is not set");
            using Process process = Process.Start(new ProcessStartInfo(command, arguments) { RedirectStandardOutput = true, UseShellExecute = false });
            string output = process.StandardOutput.ReadToEnd();
            process.WaitForExit();
            Equal(0, process.ExitCode);
            return output;
        }

        static void AgreesWithTheCommand(TestbedPresenter presenter, string arguments)
        {
            string json = Command($"testbed --json {arguments}");
            presenter.Speed = 100_000;
            while (!presenter.Done)
                presenter.Update(1f / 60);
            TestbedSummary[] runs = Enumerable.Range(0, presenter.Testbed.Progress.Runs).Select(presenter.Testbed.Summary).ToArray();
            void Agree(string key, Func<TestbedSummary, double> figure)
            {
                MatchCollection theirs = Regex.Matches(json, $"\"{key}\":\\s*([-+.eE0-9]+)");
                Equal(runs.Length, theirs.Count);
                for (int run = 0; run < runs.Length; run++)
                    Near(double.Parse(theirs[run].Groups[1].Value, CultureInfo.InvariantCulture), figure(runs[run]), 1e-9);
            }
            Agree("gates", run => run.Gates);
            Agree("precision", run => run.Precision);
            Agree("success_when_solvable", run => run.SuccessWhenSolvable);
            Agree("plans_per_request", run => run.PlansPerRequest);
            Agree("effort_per_plan_ratio", run => run.EffortPerPlanRatio);
            Agree("belief_bytes", run => run.BeliefBytes);
        }

        [Test]
        static void TheBuiltInRunsGiveTheCommandsFigures()
        {
            using var presenter = new TestbedPresenter(seed: 7, requests: 20);
            AgreesWithTheCommand(presenter, "--seed 7 --iterations 20");
        }

        [Test]
        static void AFolderOfTheOriginalsFilesGivesTheCommandsFigures()
        {
            string folder = Host.EmptyFolder("original"), map = Path.Combine(folder, "den101d.map.txt"), config = Path.Combine(folder, "config.txt");
            File.Copy(Host.Shared("maps/paper/den101d.map"), map);
            File.Copy(Directory.GetFiles(Host.Shared("testbed-configs")).Min(), config);
            using var presenter = new TestbedPresenter(folder);
            AgreesWithTheCommand(presenter, $"\"{map}\" --config \"{config}\"");
            Equal(("den101d", "config"), presenter.Testbed.Names(0));
        }

        [Test]
        static void TheScreenIsPaintedBottomRowFirstAndOnlyWhenItChanges()
        {
            const int Width = 960, Height = 600, Row = Width * 4;
            using var presenter = new TestbedPresenter();
            for (int request = 0; request < 60; request++)
                presenter.FinishRequest();
            do
                presenter.Step();
            while (presenter.Testbed.Route().Count < 7 && !presenter.Done);
            That(presenter.Paint(Width, Height) && presenter.Caption != "", "there is a picture and a caption");
            Png.Save(Path.Combine(Host.EmptyFolder("screen"), "testbed.png"), Width, Height, presenter.Pixels);

            var topFirst = new byte[Row * Height];
            presenter.Testbed.Paint(Width, Height, false, topFirst);
            for (int y = 0; y < Height; y++)
                That(topFirst.AsSpan(y * Row, Row).SequenceEqual(presenter.Pixels.AsSpan((Height - 1 - y) * Row, Row)), $"row {y} is flipped");

            byte[] plain = presenter.Pixels.ToArray();
            presenter.Paused = true;
            presenter.Update(1);
            That(!presenter.Paint(Width, Height), "a paused screen is not painted again");
            presenter.ShowGraph = true;
            That(presenter.Paint(Width, Height) && !plain.AsSpan().SequenceEqual(presenter.Pixels), "the graph shows");
        }

        [Test]
        static void FinishedRunsAreSavedAsCsv()
        {
            using var presenter = new TestbedPresenter(requests: 30);
            presenter.FinishRun();
            string folder = Host.EmptyFolder("csv");
            Equal((1, 2), (presenter.SaveCsv(folder), Directory.GetFiles(folder).Length));
            string[] lines = File.ReadAllLines(Path.Combine(folder, presenter.Testbed.FileName(0)));
            Says("#A,Explored,MaxMem,Lenght", lines[0]);
            Equal(31, lines.Length);

            using World world = presenter.Testbed.CloneWorld();
            Equal(presenter.Testbed.Progress.Position, world.Agent(presenter.Testbed.Progress.Agent).At);
            Equal(presenter.Testbed.Summary(0).Gates, presenter.Testbed.Gates().Count);
            var (omniscient, _, believer) = presenter.Testbed.Measure(0, 0);
            That(omniscient.Clairvoyance > 0 && believer.Clairvoyance == 0, "only the omniscient character is clairvoyant");
        }

        [Test]
        static void TheEndIsDueToBeSavedOnceThoughSomeRunsWereSavedBefore()
        {
            using var presenter = new TestbedPresenter(requests: 1);
            presenter.FinishRun();
            presenter.SaveCsv(Host.EmptyFolder("early"));
            That(!presenter.TakeEnd(), "it has not ended");
            while (!presenter.Done)
                presenter.FinishRun();
            Equal((true, false), (presenter.TakeEnd(), presenter.TakeEnd()));
        }

        [Test]
        static void APointerFindsItsButtonFromTheBottomOfTheScreen()
        {
            int At(float x, float y) => ButtonRow.At(x, y, buttons: 4, screenWidth: 400, screenHeight: 300);
            Same(new[] { 0, 3, -1, -1, -1 }, new[] { At(5, 295), At(399, 280), At(5, 5), At(-5, 295), At(401, 295) });
        }

        [Test]
        static void ABadFolderIsNamed()
        {
            string folder = Host.EmptyFolder("bad");
            Throws<FileNotFoundException>(() => new TestbedPresenter(folder), "no map");
            File.WriteAllText(Path.Combine(folder, "ragged.map"), "....\n..");
            Throws<BeliefpathException>(() => new TestbedPresenter(folder), "ragged");
            File.WriteAllText(Path.Combine(folder, "typo.txt"), "sede=1");
            Throws<BeliefpathException>(() => new TestbedPresenter(folder), "typo");
        }
    }
}
