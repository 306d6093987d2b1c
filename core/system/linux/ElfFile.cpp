#include "core/system/ElfFile.h"

#include <gelf.h>
#include <memory>

namespace tfw::os {
namespace {

std::string architectureOf(const GElf_Ehdr& file)
{
    switch (file.e_machine) {
    case EM_X86_64: return "x86_64";
    case EM_AARCH64: return "aarch64";
    case EM_PPC64: return "ppc64le";
    case EM_S390: return "s390x";
    case EM_386: return "i686";
    case EM_ARM: return "armv7l";
    default: return {};
    }
}

/// Empty where a damaged file points outside its table.
std::string stringAt(Elf* elf, std::size_t table, std::size_t offset)
{
    const char* text = elf_strptr(elf, table, offset);
    return text ? text : "";
}

void readSymbolVersions(Elf* elf, Elf_Data* data, const GElf_Shdr& header, Strings& versions)
{
    GElf_Verneed library;
    for (int at = 0, count = 0; count < int(header.sh_info) && gelf_getverneed(data, at, &library);
         at += int(library.vn_next), ++count) {
        GElf_Vernaux symbols;
        for (int own = at + int(library.vn_aux), left = library.vn_cnt;
             left > 0 && gelf_getvernaux(data, own, &symbols); own += int(symbols.vna_next), --left)
            versions.push_back(stringAt(elf, header.sh_link, symbols.vna_name));
        if (library.vn_next == 0)
            break;
    }
}

void readLibraries(Elf* elf, Elf_Data* data, const GElf_Shdr& header, Strings& libraries)
{
    GElf_Dyn entry;
    for (int index = 0; gelf_getdyn(data, index, &entry); ++index) {
        if (entry.d_tag == DT_NEEDED)
            libraries.push_back(stringAt(elf, header.sh_link, entry.d_un.d_val));
    }
}

} // namespace

std::optional<ElfFile> readElfFile(int descriptor, const SectionReader& readSection)
{
    [[maybe_unused]] static const unsigned started = elf_version(EV_CURRENT);
    const std::unique_ptr<Elf, int (*)(Elf*)> owner(elf_begin(descriptor, ELF_C_READ_MMAP, nullptr), elf_end);
    Elf* elf = owner.get();
    GElf_Ehdr fileHeader;
    std::size_t names = 0;
    if (!elf || !gelf_getehdr(elf, &fileHeader) || elf_getshdrstrndx(elf, &names) != 0)
        return std::nullopt;

    ElfFile file{.architecture = architectureOf(fileHeader)};
    for (Elf_Scn* section = elf_nextscn(elf, nullptr); section; section = elf_nextscn(elf, section)) {
        GElf_Shdr header;
        Elf_Data* data = gelf_getshdr(section, &header) ? elf_getdata(section, nullptr) : nullptr;
        if (!data || !data->d_buf)
            continue;
        if (header.sh_type == SHT_GNU_verneed)
            readSymbolVersions(elf, data, header, file.symbolVersions);
        else if (header.sh_type == SHT_DYNAMIC)
            readLibraries(elf, data, header, file.libraries);
        else
            readSection(stringAt(elf, names, header.sh_name), {static_cast<const char*>(data->d_buf), data->d_size});
    }
    return file;
}

} // namespace tfw::os
