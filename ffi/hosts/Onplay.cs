// The C library for C#. Copy this file into a Unity or Godot project, and the library beside it.

using System;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>A loaded pack, and its games. Any thread may use it.</summary>
public sealed class Onplay : SafeHandle
{
    // Where the library is linked statically, as on iOS, this is "__Internal".
    internal const string Library = "onplay_ffi";

    // Texts cross as bytes, since the default marshalling of a string is not UTF-8 everywhere.
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_open(byte[] pack, out IntPtr error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_open_files_in(byte[] files, byte[] root, out IntPtr error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_request(Onplay table, byte[] json);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_request_as(Onplay table, byte[] game, byte[] seat, byte[] json);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_free(IntPtr text);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_close(IntPtr table);

    internal Onplay(IntPtr table, IntPtr error) : base(IntPtr.Zero, true)
    {
        if (table == IntPtr.Zero) throw new ArgumentException(Take(error));
        SetHandle(table);
    }

    /// <summary>Loads a pack's folder. If it has problems, the exception lists them.</summary>
    public static Onplay Open(string pack) => new Onplay(onplay_open(Utf8(pack), out var error), error);

    /// <summary>Loads a pack from a JSON object that maps each file's path to its text.</summary>
    public static Onplay OpenFiles(string json) => OpenFiles(json, "");

    /// <summary>The same for the pack in the folder `root` of those files.</summary>
    public static Onplay OpenFiles(string json, string root) =>
        new Onplay(onplay_open_files_in(Utf8(json), Utf8(root), out var error), error);

    /// <summary>Sends one of the host's own requests, and gives the reply.</summary>
    public string Request(string json) => Take(onplay_request(this, Utf8(json)));

    /// <summary>Sends a player's request, which reaches only this game and only as this seat.</summary>
    public string RequestAs(string game, string seat, string json) =>
        Take(onplay_request_as(this, Utf8(game), Utf8(seat), Utf8(json)));

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        onplay_close(handle);
        return true;
    }

    // C would read only up to a zero, and take "room\0x" for "room". This byte is no UTF-8, so it is refused.
    internal static byte[] Utf8(string text) =>
        text != null && text.IndexOf('\0') >= 0 ? new byte[] { 0xFF, 0 } : Encoding.UTF8.GetBytes(text + "\0");

    internal static string Take(IntPtr text)
    {
        int length = 0;
        while (Marshal.ReadByte(text, length) != 0) length++;
        var bytes = new byte[length];
        Marshal.Copy(text, bytes, 0, length);
        onplay_free(text);
        return Encoding.UTF8.GetString(bytes);
    }
}

/// <summary>What a host adds to a pack: files, patches, data and functions.</summary>
public sealed class OnplayLoader : SafeHandle
{
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void NativeFunction(IntPtr call, IntPtr user);

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void NativeRelease(IntPtr user);

    // The library keeps pointers to these, so they must never be collected.
    static readonly NativeFunction run = Run;
    static readonly NativeRelease release = Release;

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_loader_new();

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_file(OnplayLoader loader, byte[] path, byte[] bytes, UIntPtr length);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_data(OnplayLoader loader, byte[] id, byte[] bytes, UIntPtr length);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_patch(OnplayLoader loader, byte[] yaml);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_function(OnplayLoader loader, byte[] name, NativeFunction function, IntPtr user, NativeRelease release);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_allow_missing_functions(OnplayLoader loader);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_max_games(OnplayLoader loader, UIntPtr most);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_loader_open(OnplayLoader loader, byte[] pack, out IntPtr error);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_loader_open_files(OnplayLoader loader, byte[] root, out IntPtr error);

    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_loader_free(IntPtr loader);

    public OnplayLoader() : base(IntPtr.Zero, true) => SetHandle(onplay_loader_new());

    /// <summary>Adds a file for OpenFiles.</summary>
    public OnplayLoader File(string path, byte[] bytes)
    {
        onplay_loader_file(this, Onplay.Utf8(path), bytes, (UIntPtr)bytes.Length);
        return this;
    }

    /// <summary>Supplies the content of one of the pack's `data` files.</summary>
    public OnplayLoader Data(string id, byte[] bytes)
    {
        onplay_loader_data(this, Onplay.Utf8(id), bytes, (UIntPtr)bytes.Length);
        return this;
    }

    /// <summary>Lays YAML or JSON over the pack.</summary>
    public OnplayLoader Patch(string yaml)
    {
        onplay_loader_patch(this, Onplay.Utf8(yaml));
        return this;
    }

    /// <summary>Registers what `host: NAME` means. If it throws, the answer that set it off fails.</summary>
    public OnplayLoader Function(string name, Action<OnplayCall> function)
    {
        onplay_loader_function(this, Onplay.Utf8(name), run, GCHandle.ToIntPtr(GCHandle.Alloc(function)), release);
        return this;
    }

    /// <summary>Lets a pack load without its `host:` functions, for tools.</summary>
    public OnplayLoader AllowMissingFunctions()
    {
        onplay_loader_allow_missing_functions(this);
        return this;
    }

    /// <summary>Sets how many games each pack that it opens holds at most.</summary>
    public OnplayLoader MaxGames(uint most)
    {
        onplay_loader_max_games(this, (UIntPtr)most);
        return this;
    }

    /// <summary>Loads a pack's folder. If it has problems, the exception's message is an error reply, in JSON.</summary>
    public Onplay Open(string pack) => new Onplay(onplay_loader_open(this, Onplay.Utf8(pack), out var error), error);

    /// <summary>The same for the pack in the folder `root` of the files that were added.</summary>
    public Onplay OpenFiles(string root) => new Onplay(onplay_loader_open_files(this, Onplay.Utf8(root), out var error), error);

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        onplay_loader_free(handle);
        return true;
    }

    // No exception may cross into the library.
    static void Run(IntPtr native, IntPtr user)
    {
        var call = new OnplayCall { native = native };
        try
        {
            ((Action<OnplayCall>)GCHandle.FromIntPtr(user).Target)(call);
        }
        catch (Exception error)
        {
            var escaped = new StringBuilder();
            foreach (char letter in error.Message) escaped.AppendFormat("\\u{0:x4}", (int)letter);
            call.Request("{\"op\":\"fail\",\"message\":\"" + escaped + "\"}");
        }
        call.native = IntPtr.Zero;
    }

    static void Release(IntPtr user) => GCHandle.FromIntPtr(user).Free();
}

/// <summary>One call of a host's function. It is good until the function returns, and on its thread only.</summary>
public sealed class OnplayCall
{
    [DllImport(Onplay.Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_call(IntPtr call, byte[] json);

    internal IntPtr native;

    /// <summary>Sends one request to the game, and gives the reply. Once one is not `ok`, return or throw.</summary>
    public string Request(string json) => Onplay.Take(onplay_call(native, Onplay.Utf8(json)));
}
