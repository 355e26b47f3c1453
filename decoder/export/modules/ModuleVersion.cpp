#include "decoder/export/modules/ModuleEntry.h"

const char* unspoolModuleVersion()
{
    return UNSPOOL_VERSION;
}
