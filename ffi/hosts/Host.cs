// Plays the same games as host.c.
//
//     mono Host.exe PACK MATCH
//
// A real host reads replies with a JSON library. This one needs so little that it searches the text.

using System;
using System.Linq;
using System.Text;
using System.Text.RegularExpressions;

static class Host
{
    static string Ask(Onplay table, string request)
    {
        string reply = table.Request(request);
        if (!reply.StartsWith("{\"ok\":true")) throw new InvalidOperationException(reply);
        return reply;
    }

    static void Play(Onplay table, string match)
    {
        string reply = Ask(table, "{\"op\":\"new\",\"match\":\"" + match + "\",\"seed\":7}");
        string saved = Ask(table, "{\"op\":\"save\"}");
        int answers = 0;
        for (; !reply.Contains("\"decision\":null"); answers++)
        {
            int fewest = int.Parse(Regex.Match(reply, "\"min\":(\\d+)").Groups[1].Value);
            string picks = string.Join(",", Enumerable.Range(0, fewest));
            reply = Ask(table, "{\"op\":\"answer\",\"picks\":[" + picks + "]}");
        }
        Console.WriteLine(answers + " answers, " + reply.Substring(reply.IndexOf("\"outcome\"")));

        Ask(table, "{\"op\":\"load\"," + saved.Substring(saved.IndexOf("\"save\":")));
        Console.WriteLine("loaded the first decision again");
    }

    const string Wither = @"
game: {format: 1, name: Wither, extends: tcg}
effects: {halve: {host: halve, text: Halve the health of $target}}
cards: {wither: {type: spell, abilities: [{trigger: OnPlay, target: opponent, effects: [halve]}]}}
matches: {duel: {p1: {deck: [{card: wither, count: 9}]}, p2: {deck: [{card: wither, count: 9}]}}}";

    // The exception ends the function, which is also right when a question waits.
    static string ValueOf(OnplayCall call, string request)
    {
        string reply = call.Request(request);
        var value = Regex.Match(reply, "^{\"ok\":true,\"value\":(.*)}$");
        return value.Success ? value.Groups[1].Value : throw new InvalidOperationException(reply);
    }

    static void PlayWither()
    {
        int played = 0;
        Action<OnplayCall> halve = call =>
        {
            string target = ValueOf(call, "{\"op\":\"role\",\"name\":\"target\"}");
            int health = int.Parse(ValueOf(call, "{\"op\":\"field\",\"of\":" + target + ",\"name\":\"hp\"}"));
            ValueOf(call, "{\"op\":\"effect\",\"name\":\"damage\",\"to\":" + target + ",\"args\":" + health / 2 + "}");
            if (ValueOf(call, "{\"op\":\"is_live\"}") == "true") played++;
        };
        using (var loader = new OnplayLoader())
        using (var table = loader.File("wither/game.yaml", Encoding.UTF8.GetBytes(Wither)).Function("halve", halve).OpenFiles("wither"))
        {
            Ask(table, "{\"op\":\"new\",\"game\":\"room\"}");
            table.RequestAs("room", "p1", "{\"op\":\"preview\",\"picks\":[0]}");
            table.RequestAs("room", "p1", "{\"op\":\"answer\",\"picks\":[0]}");
            Console.WriteLine(table.RequestAs("room", "p1", "{\"op\":\"save\"}"));
            Console.WriteLine(Ask(table, "{\"op\":\"evaluate\",\"game\":\"room\",\"expression\":\"p2.hp\"}"));
            Console.WriteLine("halved " + played + " time");
        }
    }

    static int Main(string[] args)
    {
        if (args.Length != 2)
        {
            Console.Error.WriteLine("usage: mono Host.exe PACK MATCH");
            return 2;
        }
        try
        {
            using (var table = Onplay.Open(args[0])) Play(table, args[1]);
            PlayWither();
            return 0;
        }
        catch (Exception error) when (error is ArgumentException || error is InvalidOperationException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}
