#include "store/file.h"

#include "store/fail.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_SYMLINKS = 40 };

file_path file_join(const char *folder, const char *name)
{
    file_path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

static file_path path_of(const char *text)
{
    return file_join(text[0] == '/' ? "" : ".", text[0] == '/' ? text + 1 : text);
}

static file_path folder_of(const file_path *path)
{
    file_path scratch = *path;
    file_path folder;
    snprintf(folder.text, sizeof folder.text, "%s", dirname(scratch.text));
    return folder;
}

bool file_exists(const char *path)
{
    return strcmp(path, "-") == 0 || access(path, F_OK) == 0 ||
           (errno != ENOENT && errno != ENAMETOOLONG);
}

bool file_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static char *read_stream(FILE *stream, size_t *size, gp_error *error)
{
    char *bytes = NULL;
    *size = 0;
    for (size_t room = 1 << 14;; room = room * 4 > FILE_MAX_SIZE ? FILE_MAX_SIZE + 1 : room * 4) {
        char *grown = realloc(bytes, room + 1);
        if (grown != NULL) {
            bytes = grown;
            *size += fread(bytes + *size, 1, room - *size, stream);
            bytes[*size] = '\0';
        }
        if (grown == NULL || ferror(stream)) {
            fail_errno(error, "cannot read");
            break;
        }
        if (*size > FILE_MAX_SIZE) {
            fail(error, GP_ERROR_LIMIT, "a file can be at most %d MiB", FILE_MAX_MEBIBYTES);
            break;
        }
        if (*size < room) {
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

char *file_read(const char *path, size_t *size, gp_error *error)
{
    if (strcmp(path, "-") == 0) {
        return read_stream(stdin, size, error);
    }
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        fail_errno(error, "cannot read");
        return NULL;
    }
    char *bytes = read_stream(stream, size, error);
    fclose(stream);
    return bytes;
}

/* Unlike realpath, this follows a link whose target does not exist yet. */
static file_path follow_symlinks(const char *start)
{
    file_path path = path_of(start);
    for (int hops = 0; hops < MAX_SYMLINKS; hops++) {
        file_path target = {{0}};
        if (readlink(path.text, target.text, sizeof target.text - 1) < 0) {
            break;
        }
        const file_path folder = folder_of(&path);
        path = target.text[0] == '/' ? target : file_join(folder.text, target.text);
    }
    return path;
}

static bool write_all(int descriptor, const char *bytes, size_t size)
{
    while (size > 0) {
        const ssize_t written = write(descriptor, bytes, size);
        if (written < 0 && errno != EINTR) {
            return false;
        }
        bytes += written > 0 ? written : 0;
        size -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

/* A rename would replace a file that is read-only, or a device, so those are refused here. */
static bool mode_to_keep(const char *path, mode_t *mode, gp_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        const mode_t mask = umask(0);
        umask(mask);
        *mode = 0666 & ~mask;
        return errno == ENOENT || fail_errno(error, "cannot save");
    }
    *mode = status.st_mode & 07777;
    if (!S_ISREG(status.st_mode)) {
        return fail(error, GP_ERROR_REQUEST, "cannot save: it is not an ordinary file");
    }
    return faccessat(AT_FDCWD, path, W_OK, AT_EACCESS) == 0 || fail_errno(error, "cannot save");
}

/* Makes the rename outlast a power cut, where the file system allows. */
static void sync_folder(const char *folder)
{
    const int descriptor = open(folder, O_RDONLY);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool file_write(const char *path, const char *bytes, size_t size, gp_error *error)
{
    const file_path target = follow_symlinks(path);
    const file_path folder = folder_of(&target);
    mode_t mode = 0;
    if (size > FILE_MAX_SIZE) {
        return fail(error, GP_ERROR_LIMIT, "a file can be at most %d MiB", FILE_MAX_MEBIBYTES);
    }
    if (!mode_to_keep(target.text, &mode, error)) {
        return false;
    }
    file_path temporary = file_join(folder.text, ".gridplay-XXXXXX");
    const int descriptor = mkstemp(temporary.text);
    if (descriptor < 0) {
        return fail_errno(error, "cannot save");
    }
    fchmod(descriptor, mode); /* some file systems have no modes, and the bytes matter more */
    bool saved = write_all(descriptor, bytes, size) && fsync(descriptor) == 0;
    saved = close(descriptor) == 0 && saved && rename(temporary.text, target.text) == 0;
    if (!saved) {
        fail_errno(error, "cannot save");
        unlink(temporary.text);
        return false;
    }
    sync_folder(folder.text);
    return true;
}

bool file_make_folder(const char *path, gp_error *error)
{
    file_path prefix = file_join(path, "");
    for (char *slash = strchr(prefix.text, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (prefix.text[0] != '\0' && !file_is_folder(prefix.text) &&
            mkdir(prefix.text, 0700) != 0 && errno != EEXIST) {
            return fail_errno(error, "cannot make the folder");
        }
        *slash = '/';
    }
    return true;
}
