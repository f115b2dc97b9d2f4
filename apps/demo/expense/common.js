function askForApproval() {
  const isLarge = Claim.amount > Claim.limit;
  const user = session.getUserProperty(Context_RuntimeInformation.enactingUser, isLarge ? "director" : "manager");
  const message = {
    subject: `${session.event === "OnExpiry" ? "Reminder: please" : "Please"} approve "${Claim.title}"`,
    text: `${Claim.amount.toFixed(2)} is claimed. Reply with "Approve" or "Reject".`,
  };
  if (isLarge) session.ask({ any: [{ user }, "Director"], message });
  else session.ask({ any: [{ user }, "Manager", "Director"], message });
}
