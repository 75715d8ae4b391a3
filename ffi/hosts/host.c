/* Plays one game through the C library, always taking the first options. On the way it saves, and
 * at the end it loads that save. Then it plays a card whose effect is written in C, in a game of
 * its own, as a player would.
 *
 *     host PACK MATCH
 *
 * A real host reads replies with a JSON library. This one needs so little that it searches the text.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "onplay.h"

/* Gives the reply, for onplay_free. A refusal ends the program. */
static char *ask(Onplay *table, const char *request) {
    char *reply = onplay_request(table, request);
    if (strstr(reply, "{\"ok\":true") != reply) {
        fprintf(stderr, "%s\n", reply);
        exit(1);
    }
    return reply;
}

/* Takes as many of the first options as the decision needs. */
static char *answer(Onplay *table, const char *decision) {
    char request[512] = "{\"op\":\"answer\",\"picks\":[";
    int fewest = atoi(strstr(decision, "\"min\":") + strlen("\"min\":"));
    for (int pick = 0; pick < fewest && pick < 100; pick++) {
        sprintf(request + strlen(request), pick == 0 ? "%d" : ",%d", pick);
    }
    return ask(table, strcat(request, "]}"));
}

static const char WITHER[] =
    "game: {format: 1, name: Wither, extends: tcg}\n"
    "effects: {halve: {host: halve, text: Halve the health of $target}}\n"
    "cards: {wither: {type: spell, abilities: [{trigger: OnPlay, target: opponent, effects: [halve]}]}}\n"
    "matches: {duel: {p1: {deck: [{card: wither, count: 9}]}, p2: {deck: [{card: wither, count: 9}]}}}\n";

/* Copies the value of a reply {"ok":true,"value":…}. It gives 0 if the function must return. */
static int call_for(OnplayCall *call, const char *request, char value[64]) {
    const char *start = "{\"ok\":true,\"value\":";
    char *reply = onplay_call(call, request);
    int is_ok = strstr(reply, start) == reply;
    if (is_ok) {
        snprintf(value, 64, "%.*s", (int)(strlen(reply) - strlen(start) - 1), reply + strlen(start));
    }
    onplay_free(reply);
    return is_ok;
}

/* The effect `halve`. `user` counts the times that it was really played. */
static void halve(OnplayCall *call, void *user) {
    char target[64], value[64], request[256];
    if (!call_for(call, "{\"op\":\"role\",\"name\":\"target\"}", target)) return;
    sprintf(request, "{\"op\":\"field\",\"of\":%s,\"name\":\"hp\"}", target);
    if (!call_for(call, request, value)) return;
    sprintf(request, "{\"op\":\"effect\",\"name\":\"damage\",\"to\":%s,\"args\":%d}", target, atoi(value) / 2);
    if (!call_for(call, request, value)) return;
    if (call_for(call, "{\"op\":\"is_live\"}", value) && strcmp(value, "true") == 0) ++*(int *)user;
}

static void show(char *reply) {
    puts(reply);
    onplay_free(reply);
}

static void play_wither(void) {
    int played = 0;
    OnplayLoader *loader = onplay_loader_new();
    onplay_loader_file(loader, "wither/game.yaml", WITHER, strlen(WITHER));
    onplay_loader_function(loader, "halve", halve, &played, NULL);
    Onplay *table = onplay_loader_open_files(loader, "wither", NULL);
    onplay_loader_free(loader);

    onplay_free(ask(table, "{\"op\":\"new\",\"game\":\"room\"}"));
    onplay_free(onplay_request_as(table, "room", "p1", "{\"op\":\"preview\",\"picks\":[0]}"));
    onplay_free(onplay_request_as(table, "room", "p1", "{\"op\":\"answer\",\"picks\":[0]}"));
    show(onplay_request_as(table, "room", "p1", "{\"op\":\"save\"}"));
    show(ask(table, "{\"op\":\"evaluate\",\"game\":\"room\",\"expression\":\"p2.hp\"}"));
    printf("halved %d time\n", played);
    onplay_close(table);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fprintf(stderr, "usage: host PACK MATCH\n");
        return 2;
    }
    char *error;
    Onplay *table = onplay_open(argv[1], &error);
    if (table == NULL) {
        fprintf(stderr, "%s\n", error);
        onplay_free(error);
        return 1;
    }

    char request[256];
    snprintf(request, sizeof request, "{\"op\":\"new\",\"match\":\"%s\",\"seed\":7}", argv[2]);
    char *reply = ask(table, request);
    char *saved = ask(table, "{\"op\":\"save\"}");
    int answers = 0;
    for (; strstr(reply, "\"decision\":null") == NULL; answers++) {
        char *next = answer(table, reply);
        onplay_free(reply);
        reply = next;
    }
    printf("%d answers, %s\n", answers, strstr(reply, "\"outcome\""));
    onplay_free(reply);

    /* The reply {"ok":true,"save":"…"} becomes the request {"op":"load","save":"…"}. */
    char *load = malloc(strlen(saved) + 16);
    sprintf(load, "{\"op\":\"load\",%s", strstr(saved, "\"save\":"));
    onplay_free(ask(table, load));
    puts("loaded the first decision again");

    free(load);
    onplay_free(saved);
    onplay_close(table);

    play_wither();
    return 0;
}
