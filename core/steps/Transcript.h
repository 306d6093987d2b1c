#pragma once

#include "core/steps/Parts.h"
#include "core/steps/Stage.h"

namespace tfw {

struct DeliverFiles;
struct RunBazel;

/// Takes down what steps would do, without doing it.
class Transcript
{
public:
    virtual ~Transcript() = default;

    virtual void begin(Stage stage) = 0;
    virtual void write(const PlannedFile& file) = 0;
    virtual void link(const PlannedLink& link) = 0;
    virtual void apply(const QString& patch, const QString& checkout) = 0;
    virtual void execute(const Command& command) = 0;
    virtual void execute(const RunBazel& bazel) = 0;
    virtual void copy(const DeliverFiles& delivery) = 0;
    /// Something that only tfwizard itself can do.
    virtual void remark(const QString& text) = 0;

    void writeAll(const QList<PlannedFile>& files)
    {
        for (const PlannedFile& file : files)
            write(file);
    }
};

} // namespace tfw
