#include "widgets/syntax/Spans.h"

namespace tfw {

std::vector<Span> highlight(const QString& /*text*/, const QString& /*language*/, bool /*dark*/)
{
    return {};
}

} // namespace tfw
