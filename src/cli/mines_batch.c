#include "cli/mines.h"

exit_code run_mines_generate(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_mines_analyze(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}

exit_code run_mines_autoplay(const arguments *given)
{
    return report("%s: this mode is not built yet", given->command->name);
}
