// Plays the same game as host.c.
//
//     mono Host.exe PACK MATCH
//
// A real host reads replies with a JSON library. This one needs so little that it searches the text.

using System;
using System.Linq;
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
            return 0;
        }
        catch (Exception error) when (error is ArgumentException || error is InvalidOperationException)
        {
            Console.Error.WriteLine(error.Message);
            return 1;
        }
    }
}
