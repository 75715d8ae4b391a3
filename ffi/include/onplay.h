/* The C interface of onplay. Made from ffi/src/lib.rs by `ONPLAY_REGENERATE=1 cargo test -p onplay-ffi`. */

#ifndef ONPLAY_H
#define ONPLAY_H

/**
 * A loaded pack, and at most one game of it. Any thread may use it; requests take turns.
 */
typedef struct Onplay Onplay;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Loads a pack's folder, or its one YAML file. All texts in this interface are UTF-8.
 *
 * On failure it gives NULL and sets `*error` to the problems, for `onplay_free`. On success it
 * sets `*error` to NULL.
 *
 * # Safety
 *
 * `pack` is NULL or ends in a zero byte. `error` is NULL or can be written.
 */
struct Onplay *onplay_open(const char *pack, char **error);

/**
 * As `onplay_open`, for a pack that is not on disk: `files` is a JSON object that maps each
 * file's path to its text, as in `{"game.yaml": "..."}`.
 *
 * # Safety
 *
 * As for `onplay_open`.
 */
struct Onplay *onplay_open_files(const char *files, char **error);

/**
 * Sends one request of the host protocol. The reply is one line of JSON, for `onplay_free`, and
 * is never NULL.
 *
 * # Safety
 *
 * `onplay` is NULL, or was opened and not yet closed. `json` is NULL or ends in a zero byte.
 */
char *onplay_request(struct Onplay *onplay, const char *json);

/**
 * Frees a reply or an error. NULL is ignored.
 *
 * # Safety
 *
 * `text` is NULL, or came from this library and has been neither changed nor freed.
 */
void onplay_free(char *text);

/**
 * Frees a pack and its game. NULL is ignored.
 *
 * # Safety
 *
 * `onplay` is NULL, or was opened and not yet closed. No request on it is under way.
 */
void onplay_close(struct Onplay *onplay);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* ONPLAY_H */
