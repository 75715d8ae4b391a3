// The C library for C#. Copy this file into a Unity or Godot project, and the library beside it.

using System;
using System.Runtime.InteropServices;
using System.Text;

/// <summary>A loaded pack, and at most one game of it.</summary>
public sealed class Onplay : SafeHandle
{
    // Where the library is linked statically, as on iOS, this is "__Internal".
    const string Library = "onplay_ffi";

    // Texts cross as bytes, since the default marshalling of a string is not UTF-8 everywhere.
    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_open(byte[] pack, out IntPtr error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_open_files(byte[] files, out IntPtr error);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern IntPtr onplay_request(Onplay table, byte[] json);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_free(IntPtr text);

    [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
    static extern void onplay_close(IntPtr table);

    Onplay(IntPtr table, IntPtr error) : base(IntPtr.Zero, true)
    {
        if (table == IntPtr.Zero) throw new ArgumentException(Take(error));
        SetHandle(table);
    }

    /// <summary>Loads a pack's folder. If it has problems, the exception lists them.</summary>
    public static Onplay Open(string pack) => new Onplay(onplay_open(Utf8(pack), out var error), error);

    /// <summary>Loads a pack from a JSON object that maps each file's path to its text.</summary>
    public static Onplay OpenFiles(string json) => new Onplay(onplay_open_files(Utf8(json), out var error), error);

    /// <summary>Sends one request of the host protocol, and gives the reply.</summary>
    public string Request(string json) => Take(onplay_request(this, Utf8(json)));

    public override bool IsInvalid => handle == IntPtr.Zero;

    protected override bool ReleaseHandle()
    {
        onplay_close(handle);
        return true;
    }

    static byte[] Utf8(string text) => Encoding.UTF8.GetBytes(text + "\0");

    static string Take(IntPtr text)
    {
        int length = 0;
        while (Marshal.ReadByte(text, length) != 0) length++;
        var bytes = new byte[length];
        Marshal.Copy(text, bytes, 0, length);
        onplay_free(text);
        return Encoding.UTF8.GetString(bytes);
    }
}
