#include "core/steps/Stage.h"

#include "core/base/Tr.h"

namespace tfw {

QString titleOf(Stage stage)
{
    switch (stage) {
    case Stage::Configure: return Tr::tr("Configure");
    case Stage::Patch: return Tr::tr("Patch");
    case Stage::Fetch: return Tr::tr("Fetch");
    case Stage::Build: return Tr::tr("Build");
    case Stage::Package: return Tr::tr("Package");
    case Stage::Save: return Tr::tr("Save");
    case Stage::Tag: return Tr::tr("Tag");
    case Stage::Install: return Tr::tr("Install");
    case Stage::Requirements: return Tr::tr("Requirements");
    case Stage::Import: return Tr::tr("Import");
    case Stage::Library: return Tr::tr("Save the library");
    case Stage::Outputs: return Tr::tr("Save the outputs");
    case Stage::Try: return Tr::tr("Try it");
    case Stage::Test: return Tr::tr("Test");
    }
    return {};
}

} // namespace tfw
