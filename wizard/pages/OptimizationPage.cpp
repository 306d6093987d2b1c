#include "wizard/pages/OptimizationPage.h"

#include "core/recipe/Optimization.h"
#include "widgets/Look.h"

namespace tfw {

OptimizationPage::OptimizationPage(ProfileModel* model)
    : FormPage(model, tr("Optimization"), tr("Which CPU is the code tuned for, and by which compiler?"))
    , m_flags(look::label())
{
    for (const QString& id :
         {key::cpuTarget.id(), key::otherMachine.id(), key::instructionSets.id(), key::optFlags.id()})
        addField(id);
    m_flags->setObjectName("flags");
    m_flags->setFrameShape(QFrame::StyledPanel);
    m_flags->setMargin(8);
    addWidget(m_flags);
    addFieldsOf(Page::Optimization);
}

bool OptimizationPage::shows(const OptionField& field) const
{
    return field.option().id == key::compiler.id() ? setup().usesLocalCompiler() : FormPage::shows(field);
}

void OptimizationPage::refresh()
{
    FormPage::refresh();
    const QStringList sets = targetCpu(setup()).sets;
    QString needs;
    if (!sets.isEmpty())
        needs = tr("The result needs a CPU with %1.").arg(setsText(sets));
    else if (setup()[key::cpuTarget] != CpuTarget::Custom)
        needs = tr("The result needs no CPU extension.");
    m_flags->setText((tr("Flags: %1").arg(joinWords(optimizationFlags(setup()))) + '\n' + needs).trimmed());
}

} // namespace tfw
