#include "cli/sokoban.h"

exit_code run_sokoban_generate(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}
