#include "cli/sokoban.h"

exit_code run_sokoban_list(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_sokoban_print(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_sokoban_verify(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}
