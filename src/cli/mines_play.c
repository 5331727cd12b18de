#include "cli/mines.h"

exit_code run_mines_play(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_mines_stats(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}
