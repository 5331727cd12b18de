#include "cli/path.h"

exit_code path_watch(const path_request *request)
{
    return report("watching a search on %s is not built yet", request->name);
}
